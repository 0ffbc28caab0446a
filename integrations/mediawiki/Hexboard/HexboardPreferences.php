<?php
/**
 * A reader's own orientation and colours. The parser cache keeps a page with diagrams once for each choice.
 */
class HexboardPreferences {
	/** The name under which a page records that it depends on the preferences. */
	const CACHE_OPTION = 'hexboard';

	/** @var string[][] The values that a reader can choose, by setting. */
	private static $choices = array(
		'orientation' => array( 'flat', 'diamond', 'flat2', 'negative-flat', 'negative-diamond', 'negative-flat2' ),
		'colors' => array( 'red-blue', 'blue-red', 'black-white', 'white-black' ),
	);

	/**
	 * @param Parser $parser
	 * @return string[] The settings that the page's reader has chosen.
	 */
	public static function forPage( $parser ) {
		$parser->getOutput()->recordOption( self::CACHE_OPTION );
		return self::chosenBy( HexboardVersions::reader( $parser->getOptions() ) );
	}

	/**
	 * @param User $user
	 * @param array &$preferences
	 * @return bool
	 */
	public static function onGetPreferences( $user, array &$preferences ) {
		foreach ( self::$choices as $setting => $values ) {
			$options = array( wfMessage( 'hexboard-preference-default' )->text() => '' );
			foreach ( $values as $value ) {
				$options[wfMessage( "hexboard-$setting-$value" )->text()] = $value;
			}
			$preferences["hexboard-$setting"] = array(
				'type' => 'select',
				'section' => 'rendering/hexboard',
				'label-message' => "hexboard-$setting",
				'options' => $options,
			);
		}
		return true;
	}

	/**
	 * @param string &$key
	 * @param User $user
	 * @param string[] &$usedOptions
	 * @return bool
	 */
	public static function onPageRenderingHash( &$key, $user, &$usedOptions ) {
		if ( in_array( self::CACHE_OPTION, $usedOptions, true ) ) {
			foreach ( self::chosenBy( $user ) as $setting => $value ) {
				$key .= "!hexboard-$setting=$value";
			}
		}
		return true;
	}

	/**
	 * @param User $user
	 * @return string[]
	 */
	private static function chosenBy( $user ) {
		$settings = array();
		foreach ( self::$choices as $setting => $values ) {
			$value = HexboardVersions::preference( $user, "hexboard-$setting" );
			if ( in_array( $value, $values, true ) ) {
				$settings[$setting] = $value;
			}
		}
		return $settings;
	}
}
