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

	public static function figure( $service, HexboardDiagram $diagram, ParserOutput $output ) {
		$service = rtrim( $service, '/' );
		$html = '<img src="' . HexboardHtml::escape( self::address( $service, $diagram, 'svg' ) )
			. '" alt="' . HexboardHtml::escape( $diagram->attribute( 'alt' ) ?: 'Hex diagram' )
			. '" style="max-width:100%" />';
		if ( in_array( strtolower( $diagram->inherited( 'steps' ) ), array( 'on', 'puzzle' ), true ) ) {
			$page = HexboardHtml::escape( self::address( $service, $diagram, 'html' ) );
			$html = "<span data-hexboard-page=\"$page\">$html</span>";
			$output->addHeadItem( self::stepsLoader( $service ), 'hexboard-steps' );
		}
		$caption = $diagram->attribute( 'caption' );
		if ( $caption !== '' ) {
			$html .= '<span class="hexboard-caption" style="display:block;font-size:.9em">'
				. HexboardHtml::escape( $caption ) . '</span>';
		}
		$float = strtolower( $diagram->inherited( 'float' ) );
		$place = isset( self::$places[$float] ) ? self::$places[$float] : 'display:table;margin:1em 0';
		$id = $diagram->attribute( 'id' );
		$anchor = preg_match( '/^[\pL\pN][\pL\pN_.:-]*$/uD', $id ) ? " id=\"$id\"" : '';
		return "<span class=\"hexboard\"$anchor role=\"figure\" style=\"$place;max-width:100%;text-align:center\">$html</span>";
	}

	/** It holds the diagrams that this one extends too, since the service knows nothing of the page. */
	private static function address( $service, HexboardDiagram $diagram, $extension ) {
		$tags = $diagram->chain();
		$code = rtrim( strtr( base64_encode( gzcompress( implode( "\n", $tags ), 9 ) ), '+/', '-_' ), '=' );
		$query = count( $tags ) > 1 ? '?index=' . count( $tags ) : '';
		return "$service/d/$code.$extension$query";
	}

	private static function stepsLoader( $service ) {
		return '<script data-hexboard-service="' . HexboardHtml::escape( $service ) . '">'
			. file_get_contents( __DIR__ . '/load-steps.js' ) . '</script>';
	}
}
