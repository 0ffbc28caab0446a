<?php
/**
 * The page core at a service: `POST /page`. The readers' browsers then fetch the pictures from that service.
 */
class HexboardService extends HexboardCore {
	/** @var string */
	private $address;

	/** @param string $address It may lack the protocol, or the host too, where that is the wiki's own. */
	public function __construct( $address ) {
		$this->address = rtrim( HexboardVersions::fullAddress( $address ), '/' );
	}

	/**
	 * Lets pages show the service's pictures under $wgCSPHeader. Any page may need them, for a live preview.
	 *
	 * @param string[] &$sources
	 * @return bool
	 */
	public static function onContentSecurityPolicyDefaultSource( &$sources ) {
		global $wgHexboardService;
		if ( $wgHexboardService ) {
			$service = new self( $wgHexboardService );
			$sources[] = "$service->address/d/";
		}
		return true;
	}

	/** @inheritDoc */
	protected function pictureSettings() {
		return array( 'images' => 'links', 'base' => $this->address );
	}

	/** @inheritDoc */
	protected function noReply() {
		return new HexboardFailure( 'hexboard-service-silent' );
	}

	/** @inheritDoc */
	protected function send( $request, $seconds ) {
		// Some of MediaWiki's clients take only whole seconds.
		$timeout = (int)ceil( $seconds );
		$options = array( 'method' => 'POST', 'postData' => $request, 'timeout' => $timeout, 'connectTimeout' => $timeout );
		$http = HexboardVersions::httpRequest( "$this->address/page", $options );
		$http->setHeader( 'Content-Type', 'application/json' );
		$http->setHeader( 'Accept', 'application/json' );
		$reply = '';
		$http->setCallback( function ( $stream, $piece ) use ( &$reply ) {
			if ( strlen( $reply ) <= HexboardCore::MOST_BYTES ) {
				$reply .= $piece;
			}
			return strlen( $piece );
		} );
		$deadline = microtime( true ) + $timeout;
		$isAnswered = $http->execute()->isOK();
		$status = (int)$http->getStatus();
		if ( $status === 413 || strlen( $reply ) > self::MOST_BYTES ) {
			throw HexboardFailure::tooLarge();
		}
		if ( $isAnswered ) {
			return $reply;
		}
		$refusal = json_decode( $reply, true );
		if ( $status === 400 && isset( $refusal['error']['message'] ) ) {
			throw new HexboardFailure( 'hexboard-bad-options', HexboardNotes::sentence( $refusal['error'] ) );
		}
		throw microtime( true ) >= $deadline ? new HexboardFailure( 'hexboard-timeout', $timeout ) : $this->noReply();
	}
}
