<?php
// MediaWiki 1.39 renamed the class of modules, and later versions have only the new name.
class_alias(
	class_exists( 'MediaWiki\ResourceLoader\Module' ) ? 'MediaWiki\ResourceLoader\Module' : 'ResourceLoaderModule',
	'HexboardModule'
);

/**
 * The module with the script for steps and references. The packed extension has that script as files. A copy of the
 * source folder does not, and asks the program or the service for it.
 */
class HexboardScript extends HexboardModule {
	/** A script that is asked for may change with the program, so browsers fetch it again after this long. */
	const SECONDS_TO_KEEP = 3600;

	/** @inheritDoc */
	public function getTargets() {
		return array( 'desktop', 'mobile' );
	}

	/** @inheritDoc */
	public function supportsURLLoading() {
		return false;
	}

	/**
	 * The script travels as a string, since ResourceLoader's minifier damages JavaScript that is newer than itself.
	 *
	 * @param ResourceLoaderContext $context
	 * @return string
	 */
	public function getScript( $context ) {
		$files = self::packedFiles();
		$script = $files ? implode( array_map( 'file_get_contents', $files ) ) : self::askForScript();
		return 'mw.config.set( "hexboardScript", ' . json_encode( $script ) . " );\n"
			. file_get_contents( __DIR__ . '/load-steps.js' );
	}

	/**
	 * @param ResourceLoaderContext $context
	 * @return array
	 */
	public function getDefinitionSummary( $context ) {
		$summary = parent::getDefinitionSummary( $context );
		$summary[] = array( 'modified' => $this->getModifiedTime( $context ) );
		return $summary;
	}

	/**
	 * @param ResourceLoaderContext $context
	 * @return int
	 */
	public function getModifiedTime( $context ) {
		$files = self::packedFiles();
		return $files ? max( array_map( 'filemtime', $files ) ) : time() - time() % self::SECONDS_TO_KEEP;
	}

	/** @return string[] */
	private static function packedFiles() {
		return array_filter( array( __DIR__ . '/steps.js', __DIR__ . '/references.js' ), 'is_file' );
	}

	/**
	 * @return string
	 * @throws HexboardFailure
	 */
	private static function askForScript() {
		$withSteps = '<hexboard size="1" moves="a1" steps="on"/>';
		$reply = HexboardCore::ofWiki()->draw( array( $withSteps ), array( 'images' => 'inline' ) );
		return preg_replace( '~^<script[^>]*>|</script>$~', '', $reply['script'] );
	}
}
