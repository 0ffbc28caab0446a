<?php
/**
 * One <hexboard>, <hex> or <hexref> of a page.
 */
class HexboardTag {
	/** What the parser leaves in place of a tag such as <nowiki> in an argument of {{#tag:}}. */
	const STRIP_MARKER = '/\x7f[^\x7f]*UNIQ[^\x7f]*QINU[^\x7f]*\x7f/';

	/** @var bool Whether it held another tag, such as <ref>, which cannot be plain text and is left out. */
	public $hasLostTag = false;

	/** @var string */
	private $name;

	/** @var string */
	private $body;

	/** @var string[] */
	private $attributes = array();

	/**
	 * @param Parser $parser
	 * @param string $name
	 * @param string|null $body
	 * @param string[] $attributes
	 */
	public function __construct( $parser, $name, $body, array $attributes ) {
		$this->name = $name;
		$this->body = $this->withoutMarkers( $parser, (string)$body );
		foreach ( $attributes as $key => $value ) {
			// Unlike a tag, {{#tag:}} hands on a name as it was written.
			$key = strtolower( (string)$key );
			if ( preg_match( '/^[a-z][a-z0-9_-]*$/D', $key ) ) {
				$this->attributes[$key] = $this->withoutMarkers( $parser, $value );
			}
		}
	}

	/** @return bool */
	public function isReference() {
		return $this->name === 'hexref';
	}

	/**
	 * @param string $name
	 * @return string|null Null if the tag does not have it.
	 */
	public function attribute( $name ) {
		return isset( $this->attributes[$name] ) ? trim( $this->attributes[$name] ) : null;
	}

	/** @return string What a reference says, as HTML. A diagram says nothing. */
	public function words() {
		return $this->isReference() ? htmlspecialchars( Sanitizer::decodeCharReferences( $this->body ) ) : '';
	}

	/** @return string The tag as hexboard reads it. MediaWiki has decoded the attributes, so they are escaped again. */
	public function markup() {
		$tag = "<$this->name";
		foreach ( $this->attributes as $key => $value ) {
			// For hexboard, a closing curly quote would end the value too.
			$escaped = str_replace( "\xE2\x80\x9D", '&#8221;', htmlspecialchars( $value, ENT_COMPAT, 'UTF-8' ) );
			$tag .= " $key=\"$escaped\"";
		}
		$body = strtr( $this->body, array( '<' => '&lt;', '>' => '&gt;' ) );
		return $body === '' && $this->name === 'hexboard' ? "$tag/>" : "$tag>$body</$this->name>";
	}

	/**
	 * Puts back the text of each <nowiki>, and leaves out any other tag.
	 *
	 * @param Parser $parser
	 * @param string $text
	 * @return string
	 */
	private function withoutMarkers( $parser, $text ) {
		preg_match_all( self::STRIP_MARKER, $text, $markers );
		foreach ( $markers[0] as $marker ) {
			$plain = '';
			if ( stripos( $marker, '-nowiki-' ) !== false ) {
				$state = method_exists( $parser, 'getStripState' ) ? $parser->getStripState() : $parser->mStripState;
				$plain = Sanitizer::decodeCharReferences( $state->unstripBoth( $marker ) );
			} else {
				$this->hasLostTag = true;
			}
			$text = str_replace( $marker, $plain, $text );
		}
		return $text;
	}
}
