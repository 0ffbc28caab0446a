<?php
/**
 * {{#hexfigure: <hexboard ... /> | thumb | right | A caption }}, whose arguments are those of [[File:]].
 * It gives wikitext, so the caption can hold links, references and mathematics.
 */
class HexboardFrame {
	/** @var string[] */
	private static $places = array(
		'none' => 'margin:1em 0',
		'left' => 'float:left;clear:left;margin:.5em 1.4em 1.3em 0',
		'right' => 'float:right;clear:right;margin:.5em 0 1.3em 1.4em',
		'center' => 'margin:1em auto',
		'centre' => 'margin:1em auto',
	);

	/** @var string[] */
	private static $frames = array( 'thumb', 'thumbnail', 'frame', 'framed' );

	public static function render( Parser $parser, $diagram = '' ) {
		$place = null;
		$isFramed = false;
		$others = array();
		$arguments = array_slice( func_get_args(), 2 );
		foreach ( array_filter( $arguments, 'strlen' ) as $argument ) {
			if ( isset( self::$places[$argument] ) ) {
				$place = $argument;
			} elseif ( in_array( $argument, self::$frames, true ) ) {
				$isFramed = true;
			} else {
				$others[] = $argument;
			}
		}
		$caption = self::caption( $others );
		// As with a file, a framed figure stands on the right unless it is told otherwise.
		$style = self::$places[$place ?: ( $isFramed ? 'right' : 'none' )];
		if ( $isFramed ) {
			$style .= ';padding:0 .5em .5em;border:1px solid #c8ccd1';
		}
		return "<div class=\"hexboard-figure\" style=\"$style;box-sizing:border-box;width:fit-content;max-width:100%\">"
			. "$diagram$caption</div>";
	}

	/** The last of $arguments is the caption, and the rest were not understood. */
	private static function caption( array $arguments ) {
		if ( !$arguments ) {
			return '';
		}
		$text = array_pop( $arguments );
		if ( preg_match( '/^(\d*x?\d+ ?px|upright|frameless|border|(alt|link|class|upright)=.*)$/sD', $text ) ) {
			$arguments[] = $text;
			$text = '';
		}
		foreach ( $arguments as $argument ) {
			$text .= HexboardHtml::warning( "\"$argument\" is not understood (give thumb, frame, left, right, "
				. 'center or none, and a caption; other options go in the tag)' );
		}
		// With no width of its own, it wraps at the picture's.
		return "<div class=\"hexboard-caption\" style=\"width:12em;min-width:100%;font-size:.9em\">$text</div>";
	}
}
