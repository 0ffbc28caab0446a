<?php
/**
 * The settings that a page is drawn with. The reader's preferences beat the wiki's options, which beat its messages.
 */
class HexboardSettings {
	/** The rest of such a message's key is a key of hexboard's `[words]`. */
	const WORD_PREFIX = 'hexboard-word-';

	/**
	 * @param Parser $parser
	 * @return string[]
	 */
	public static function forReader( $parser ) {
		global $wgHexboardOptions;
		return HexboardPreferences::forPage( $parser )
			+ self::flattened( $wgHexboardOptions, '' )
			+ self::words( $parser->getOptions()->getUserLangObj() );
	}

	/**
	 * @param array $options
	 * @param string $prefix
	 * @return string[] With keys such as `words.red` for those of an inner array.
	 */
	private static function flattened( array $options, $prefix ) {
		$settings = array();
		foreach ( $options as $key => $value ) {
			if ( is_array( $value ) ) {
				$settings += self::flattened( $value, "$prefix$key." );
			} elseif ( is_bool( $value ) ) {
				$settings[$prefix . $key] = $value ? 'on' : 'off';
			} else {
				$settings[$prefix . $key] = (string)$value;
			}
		}
		return $settings;
	}

	/**
	 * @param Language $language
	 * @return string[]
	 */
	private static function words( $language ) {
		$words = array();
		$english = json_decode( file_get_contents( __DIR__ . '/i18n/en.json' ), true );
		foreach ( array_keys( $english ) as $key ) {
			if ( strpos( $key, self::WORD_PREFIX ) === 0 ) {
				$name = substr( $key, strlen( self::WORD_PREFIX ) );
				$words["words.$name"] = wfMessage( $key )->inLanguage( $language )->plain();
			}
		}
		return $words;
	}
}
