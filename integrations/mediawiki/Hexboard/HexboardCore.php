<?php
/**
 * hexboard's page core, which draws all of a page's tags in one call. A subclass carries the request and the reply.
 */
abstract class HexboardCore {
	/** The most that a page's figures may take. PHP holds them several times, and often has only 128 MB. */
	const MOST_BYTES = 16777216;

	/** $wgHexboardTimeLimit is the time for this many tags. */
	const TAGS_PER_TIME_LIMIT = 100;

	/** @return HexboardCore */
	public static function ofWiki() {
		global $wgHexboardService, $wgHexboardProgram;
		return $wgHexboardService ? new HexboardService( $wgHexboardService ) : new HexboardProgram( $wgHexboardProgram );
	}

	/**
	 * @param string[] $markups The page's tags, in order.
	 * @param string[] $settings
	 * @return array The reply, with a part for each tag. docs/plugins.md describes it.
	 * @throws HexboardFailure
	 */
	public function draw( array $markups, array $settings ) {
		global $wgHexboardTimeLimit;
		$request = array( 'settings' => $settings + $this->pictureSettings(), 'parts' => array() );
		if ( $request['settings']['images'] === 'links' ) {
			$request['format'] = 'svg';
		} elseif ( $request['settings']['images'] !== 'inline' ) {
			throw new HexboardFailure( 'hexboard-bad-options', '`images` can be `inline` or `links`' );
		}
		foreach ( $markups as $markup ) {
			$request['parts'][] = array( 'text' => $markup, 'syntax' => 'wikitext', 'as' => 'inline' );
		}
		$seconds = $wgHexboardTimeLimit * ceil( count( $markups ) / self::TAGS_PER_TIME_LIMIT );
		$reply = json_decode( $this->send( (string)json_encode( $request ), $seconds ), true );
		if ( !isset( $reply['parts'], $reply['problems'] ) ) {
			throw $this->noReply();
		}
		// Only bad settings leave a reply without parts.
		if ( !$reply['parts'] ) {
			throw new HexboardFailure( 'hexboard-bad-options', HexboardNotes::sentence( $reply['problems'][0] ) );
		}
		return $reply;
	}

	/** @return string[] The settings that say how pictures get into the page, unless the wiki says otherwise. */
	abstract protected function pictureSettings();

	/**
	 * @param string $request
	 * @param float $seconds
	 * @return string The reply, of at most MOST_BYTES.
	 * @throws HexboardFailure
	 */
	abstract protected function send( $request, $seconds );

	/** @return HexboardFailure */
	abstract protected function noReply();
}
