<?php
/**
 * Where MediaWiki calls the extension. The extension keeps to PHP 5.3 syntax, and each hook returns true, for old wikis.
 */
class HexboardHooks {
	/**
	 * @param Parser $parser
	 * @return bool
	 */
	public static function onParserFirstCallInit( $parser ) {
		foreach ( array( 'hexboard', 'hex', 'hexref' ) as $name ) {
			$parser->setHook( $name, function ( $body, array $attributes, $parser ) use ( $name ) {
				$placeholder = HexboardPage::of( $parser )->add( new HexboardTag( $parser, $name, $body, $attributes ) );
				return array( $placeholder, 'markerType' => 'nowiki' );
			} );
		}
		$parser->setFunctionHook( 'hexfigure', array( 'HexboardFrame', 'render' ) );
		return true;
	}

	/**
	 * @param Parser $parser
	 * @return bool
	 */
	public static function onParserClearState( $parser ) {
		HexboardPage::forget( $parser );
		return true;
	}

	/**
	 * @param Parser $parser
	 * @param string &$text
	 * @return bool
	 */
	public static function onParserBeforeInternalParse( $parser, &$text ) {
		if ( $parser->getOptions()->getIsSectionPreview() ) {
			HexboardPage::of( $parser )->beginSection( $text );
		}
		return true;
	}

	/**
	 * @param Parser $parser
	 * @param string &$text
	 * @return bool
	 */
	public static function onParserAfterTidy( $parser, &$text ) {
		$text = HexboardPage::finish( $parser, $text );
		return true;
	}

	/**
	 * An old wiki's live preview loads no modules, so the form has them from the start.
	 *
	 * @param EditPage $editor
	 * @param OutputPage $output
	 * @return bool
	 */
	public static function onEditForm( $editor, $output ) {
		global $wgHexboardInBrowser;
		$output->addModuleStyles( array( 'ext.hexboard.styles' ) );
		$output->addModules( array( $wgHexboardInBrowser ? 'ext.hexboard.auto' : 'ext.hexboard.steps' ) );
		return true;
	}
}
