<?php
/**
 * A figure whose picture comes from a hexboard service. The wiki never contacts the service itself.
 */
class HexboardLink {
	/** @var string[] */
	private static $places = array(
		'inline' => 'display:inline-block;vertical-align:bottom;margin:.25em .6em',
		'left' => 'float:left;margin:.25em 1.5em .5em 0',
		'right' => 'float:right;margin:.25em 0 .5em 1.5em',
		'center' => 'display:table;margin:1em auto',
	);

	public static function figure( $service, $source, array $attributes ) {
		$attributes += array( 'alt' => 'Hex diagram', 'caption' => '', 'float' => '', 'id' => '' );
		$code = rtrim( strtr( base64_encode( gzcompress( $source, 9 ) ), '+/', '-_' ), '=' );
		$html = '<img src="' . HexboardHooks::escape( rtrim( $service, '/' ) . "/d/$code.svg" )
			. '" alt="' . HexboardHooks::escape( $attributes['alt'] ) . '" style="max-width:100%" />';
		if ( $attributes['caption'] !== '' ) {
			$html .= '<span class="hexboard-caption" style="display:block;font-size:.9em">'
				. HexboardHooks::escape( $attributes['caption'] ) . '</span>';
		}
		$float = strtolower( $attributes['float'] );
		$place = isset( self::$places[$float] ) ? self::$places[$float] : 'display:table;margin:1em 0';
		$id = preg_match( '/^[\pL\pN][\pL\pN_.-]*$/uD', $attributes['id'] ) ? " id=\"{$attributes['id']}\"" : '';
		return "<span class=\"hexboard\"$id role=\"figure\" style=\"$place;text-align:center\">$html</span>";
	}
}
