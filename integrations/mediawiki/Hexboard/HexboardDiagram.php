<?php
/**
 * One tag of a page, as the text that the program and the service read.
 */
class HexboardDiagram {
	/** What the parser leaves in place of a tag such as <nowiki> in an argument of {{#tag:}}. */
	const STRIP_MARKER = '/\x7f[^\x7f]*UNIQ[^\x7f]*QINU[^\x7f]*\x7f/';

	/** @var HexboardDiagram|null The one that it extends. */
	public $base = null;

	/** @var string[] */
	public $warnings = array();

	/** @var string */
	private $name;

	/** @var string */
	private $body;

	/** @var string[] */
	private $attributes = array();

	public function __construct( Parser $parser, $name, $body, array $attributes ) {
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

	/** Empty if the tag does not have it. */
	public function attribute( $name ) {
		return isset( $this->attributes[$name] ) ? trim( $this->attributes[$name] ) : '';
	}

	/** The tag's own value, or else that of the nearest diagram that it extends. */
	public function inherited( $name ) {
		$diagram = $this;
		while ( !isset( $diagram->attributes[$name] ) && $diagram->base ) {
			$diagram = $diagram->base;
		}
		return $diagram->attribute( $name );
	}

	/** The tags that it extends, from the first on, and then its own. */
	public function chain() {
		$tags = array();
		for ( $diagram = $this; $diagram; $diagram = $diagram->base ) {
			$tags[] = $diagram->tag();
		}
		return array_reverse( $tags );
	}

	/** MediaWiki has decoded the attributes, so they are escaped again. The body is as it was written. */
	public function tag() {
		$tag = "<$this->name";
		foreach ( $this->attributes as $key => $value ) {
			$tag .= " $key=\"" . str_replace( "\xE2\x80\x9D", '&#8221;', HexboardHtml::escape( $value ) ) . '"';
		}
		$body = strtr( $this->body, array( '<' => '&lt;', '>' => '&gt;' ) );
		return $body === '' && $this->name === 'hexboard' ? "$tag/>" : "$tag>$body</$this->name>";
	}

	/** Puts back the text of each <nowiki>. Any other tag, such as <ref>, cannot be plain text and is left out. */
	private function withoutMarkers( Parser $parser, $text ) {
		preg_match_all( self::STRIP_MARKER, $text, $markers );
		foreach ( $markers[0] as $marker ) {
			$plain = '';
			if ( stripos( $marker, '-nowiki-' ) !== false ) {
				$state = method_exists( $parser, 'getStripState' ) ? $parser->getStripState() : $parser->mStripState;
				$plain = Sanitizer::decodeCharReferences( $state->unstripBoth( $marker ) );
			} else {
				$this->warnings[] = 'a tag inside an attribute is left out '
					. '(attributes are plain text; {{#hexfigure:}} takes a caption with markup)';
			}
			$text = str_replace( $marker, $plain, $text );
		}
		return $text;
	}
}
