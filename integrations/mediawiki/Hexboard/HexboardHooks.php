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

	/**
	 * For each parser, the diagrams of its page that have an id, by that id.
	 *
	 * @var HexboardDiagram[][]
	 */
	private static $named = array();

	public static function onParserFirstCallInit( Parser $parser ) {
		$parser->setHook( 'hexboard', array( __CLASS__, 'hexboard' ) );
		$parser->setHook( 'hex', array( __CLASS__, 'hex' ) );
		$parser->setFunctionHook( 'hexfigure', array( 'HexboardFrame', 'render' ) );
		return true;
	}

	public static function onParserClearState( $parser ) {
		unset( self::$named[spl_object_hash( $parser )] );
		return true;
	}

	public static function hexboard( $body, array $attributes, Parser $parser ) {
		return self::render( new HexboardDiagram( $parser, 'hexboard', $body, $attributes ), $parser );
	}

	public static function hex( $body, array $attributes, Parser $parser ) {
		return self::render( new HexboardDiagram( $parser, 'hex', $body, $attributes ), $parser );
	}

	public static function onParserAfterTidy( $parser, &$text ) {
		$text = strtr( $text, self::$pending );
		// Indicators, which came with MediaWiki 1.25, are kept apart from the page's text.
		$output = $parser->getOutput();
		if ( $output && method_exists( $output, 'getIndicators' ) ) {
			foreach ( $output->getIndicators() as $name => $html ) {
				$output->setIndicator( $name, strtr( $html, self::$pending ) );
			}
		}
		return true;
	}

	private static function render( HexboardDiagram $diagram, Parser $parser ) {
		global $wgHexboardService, $wgHexboardProgram, $wgHexboardTimeLimit;
		self::addToPage( $diagram, spl_object_hash( $parser ) );
		$output = $parser->getOutput();
		$html = $wgHexboardService
			? HexboardLink::figure( $wgHexboardService, $diagram, $output )
			: HexboardProgram::figure( $wgHexboardProgram, $wgHexboardTimeLimit, $diagram, $output );
		foreach ( $diagram->warnings as $warning ) {
			$html .= HexboardHtml::warning( $warning );
		}
		$placeholder = '<span data-hexboard="' . md5( $html ) . '"></span>';
		self::$pending[$placeholder] = $html;
		return array( $placeholder, 'markerType' => 'nowiki' );
	}

	/** Gives the diagram the one that it extends, and keeps it for those that extend it. */
	private static function addToPage( HexboardDiagram $diagram, $page ) {
		$base = $diagram->attribute( 'extends' );
		if ( isset( self::$named[$page][$base] ) ) {
			$diagram->base = self::$named[$page][$base];
		}
		$id = $diagram->attribute( 'id' );
		if ( $id !== '' ) {
			self::$named[$page][$id] = $diagram;
		}
	}
}
