<?php
/**
 * The pieces of HTML that all kinds of figure share.
 */
class HexboardHtml {
	public static function escape( $text ) {
		return htmlspecialchars( (string)$text, ENT_QUOTES, 'UTF-8' );
	}

	public static function warning( $text ) {
		return self::note( 'hexboard-warning', "Warning: $text" );
	}

	public static function note( $class, $text ) {
		return "<span class=\"$class\" style=\"display:block;font-size:.9em;color:#b31b1b\">"
			. self::escape( $text ) . '</span>';
	}
}
