<?php
/**
 * What old and new versions of MediaWiki offer under different names.
 */
class HexboardVersions {
	/** @return Parser */
	public static function newParser() {
		global $wgParserConf;
		return self::service( 'ParserFactory' ) ? self::service( 'ParserFactory' )->create() : new Parser( $wgParserConf );
	}

	/**
	 * @param string $address
	 * @param array $options
	 * @return MWHttpRequest
	 */
	public static function httpRequest( $address, array $options ) {
		$factory = self::service( 'HttpRequestFactory' );
		return $factory ? $factory->create( $address, $options, __METHOD__ ) : MWHttpRequest::factory( $address, $options );
	}

	/**
	 * @param string $address
	 * @return string
	 */
	public static function fullAddress( $address ) {
		$urls = self::service( 'UrlUtils' );
		return (string)( $urls ? $urls->expand( $address, PROTO_CANONICAL ) : wfExpandUrl( $address, PROTO_CANONICAL ) );
	}

	/**
	 * @param ParserOptions $options
	 * @return User
	 */
	public static function reader( $options ) {
		return method_exists( $options, 'getUserIdentity' ) ? $options->getUserIdentity() : $options->getUser();
	}

	/**
	 * @param User $user
	 * @param string $name
	 * @return mixed
	 */
	public static function preference( $user, $name ) {
		$lookup = self::service( 'UserOptionsLookup' );
		return $lookup ? $lookup->getOption( $user, $name ) : $user->getOption( $name );
	}

	/**
	 * @param string $name
	 * @return object|null Null if this version has no such service.
	 */
	private static function service( $name ) {
		if ( !class_exists( 'MediaWiki\MediaWikiServices' ) ) {
			return null;
		}
		$services = MediaWiki\MediaWikiServices::getInstance();
		return $services->hasService( $name ) ? $services->getService( $name ) : null;
	}
}
