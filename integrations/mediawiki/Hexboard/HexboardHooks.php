<?php
/**
 * The <hexboard> and <hex> tags. This extension keeps to PHP 5.3 syntax.
 */
class HexboardHooks {
	/**
	 * HTML by the placeholder that stands for it until the page is tidied. MediaWiki allows all of a
	 * page's tags 5 MB of output, which a few hundred inline pictures would pass.
	 *
	 * @var string[]
	 */
	private static $pending = array();

	public static function onParserFirstCallInit( Parser $parser ) {
		$parser->setHook( 'hexboard', array( __CLASS__, 'hexboard' ) );
		$parser->setHook( 'hex', array( __CLASS__, 'hex' ) );
		return true;
	}

	public static function hexboard( $body, array $attributes ) {
		return self::render( 'hexboard', $body, $attributes );
	}

	public static function hex( $body, array $attributes ) {
		return self::render( 'hex', $body, $attributes );
	}

	public static function onParserAfterTidy( $parser, &$text ) {
		$text = strtr( $text, self::$pending );
		return true;
	}

	public static function escape( $text ) {
		return htmlspecialchars( (string)$text, ENT_QUOTES, 'UTF-8' );
	}

	private static function render( $name, $body, array $attributes ) {
		global $wgHexboardService, $wgHexboardProgram, $wgHexboardTimeLimit;
		$source = self::source( $name, $body, $attributes );
		$html = $wgHexboardService
			? HexboardLink::figure( $wgHexboardService, $source, $attributes )
			: HexboardProgram::figure( $wgHexboardProgram, $wgHexboardTimeLimit, $source );
		$placeholder = '<span data-hexboard="' . md5( $html ) . '"></span>';
		self::$pending[$placeholder] = $html;
		return array( $placeholder, 'markerType' => 'nowiki' );
	}

	/** MediaWiki has decoded the attributes, so they are escaped again. The body is as it was written. */
	private static function source( $name, $body, array $attributes ) {
		$source = "<$name";
		foreach ( $attributes as $key => $value ) {
			if ( preg_match( '/^[a-z][a-z0-9_-]*$/D', (string)$key ) ) {
				$source .= " $key=\"" . str_replace( "\xE2\x80\x9D", '&#8221;', self::escape( $value ) ) . '"';
			}
		}
		$body = strtr( (string)$body, array( '<' => '&lt;', '>' => '&gt;' ) );
		return $body === '' && $name === 'hexboard' ? "$source/>" : "$source>$body</$name>";
	}
}
