<?php
/**
 * {{#hexfigure: <hexboard ... /> | thumb | right | 150px | A caption }}, whose arguments are those of [[File:]].
 * It gives wikitext, so the caption can hold links, references and mathematics.
 */
class HexboardFrame {
	/** The arguments of a file that mean nothing here, and are no caption either. */
	const FILE_ARGUMENT = '/^(\d*x?\d+ ?px|upright|frameless|border|(alt|link|class|upright)=.*)$/sD';

	/** @var string[] */
	private static $places = array(
		'none' => 'none', 'left' => 'left', 'right' => 'right', 'center' => 'center', 'centre' => 'center',
	);

	/**
	 * @param Parser $parser
	 * @param string $diagram The other arguments follow it.
	 * @return string
	 */
	public static function render( $parser, $diagram = '' ) {
		$place = null;
		$width = null;
		$isFramed = false;
		$isThumb = false;
		$others = array();
		$arguments = array_slice( func_get_args(), 2 );
		foreach ( array_filter( $arguments, 'strlen' ) as $argument ) {
			if ( isset( self::$places[$argument] ) ) {
				$place = self::$places[$argument];
			} elseif ( in_array( $argument, array( 'thumb', 'thumbnail' ), true ) ) {
				$isFramed = $isThumb = true;
			} elseif ( in_array( $argument, array( 'frame', 'framed' ), true ) ) {
				$isFramed = true;
			} elseif ( preg_match( '/^([1-9]\d{0,3}) ?px$/D', $argument, $match ) ) {
				$width = $match[1];
			} else {
				$others[] = $argument;
			}
		}
		// The picture is sized by its frame, since a `width` in its tag would pass to the diagrams that extend it.
		if ( $width ) {
			$diagram = "<div class=\"hexboard-size hexboard-exact\" style=\"width:{$width}px\">$diagram</div>";
		} elseif ( $isThumb ) {
			$diagram = '<div class="hexboard-size" style="max-width:' . self::thumbWidth( $parser ) . "px\">$diagram</div>";
		}
		// As with a file, a framed figure stands on the right unless it is told otherwise.
		$place = $place ?: ( $isFramed ? 'right' : 'none' );
		$classes = "hexboard-figure hexboard-$place" . ( $isFramed ? ' hexboard-framed' : '' );
		$parser->getOutput()->addModuleStyles( array( 'ext.hexboard.styles' ) );
		return "<div class=\"$classes\">$diagram" . self::caption( $parser, $others ) . '</div>';
	}

	/**
	 * @param Parser $parser
	 * @return int The width that the reader prefers for thumbnails.
	 */
	private static function thumbWidth( $parser ) {
		global $wgThumbLimits;
		$choice = $parser->getOptions()->getThumbSize();
		return (int)( isset( $wgThumbLimits[$choice] ) ? $wgThumbLimits[$choice] : max( $wgThumbLimits ) );
	}

	/**
	 * @param Parser $parser
	 * @param string[] $arguments The last is the caption, and the rest were not understood.
	 * @return string
	 */
	private static function caption( $parser, array $arguments ) {
		if ( !$arguments ) {
			return '';
		}
		$text = preg_match( self::FILE_ARGUMENT, end( $arguments ) ) ? '' : array_pop( $arguments );
		$notes = new HexboardNotes( $parser );
		foreach ( $arguments as $argument ) {
			$text .= $notes->warning( $notes->text( 'hexboard-bad-argument', $argument ) );
		}
		return "<div class=\"hexboard-caption\">$text</div>";
	}
}
