<?php
/**
 * A section that is previewed by itself. Its tags may extend, or point at, those of the saved page before it.
 */
class HexboardSection {
	/** @var string|null The line that is its heading. A page's first section has none. */
	private $heading;

	/** @param string $wikitext */
	public function __construct( $wikitext ) {
		$this->heading = preg_match( '/^=.*=/', ltrim( $wikitext ), $match ) ? $match[0] : null;
	}

	/**
	 * @param Parser $parser
	 * @param HexboardTag[] $own The section's own tags.
	 * @return HexboardTag[] The tags that stand before the section, if it needs them.
	 */
	public function earlierTags( $parser, array $own ) {
		global $wgNonincludableNamespaces;
		$needsThem = false;
		$ids = array();
		foreach ( $own as $tag ) {
			$needsThem = $needsThem || $tag->isReference() || $tag->attribute( 'extends' ) !== null;
			$ids[] = $tag->attribute( 'id' );
		}
		$title = $parser->getTitle();
		// Anyone can ask for a preview, so it shows no more of a page than a transclusion would.
		if ( !$needsThem || in_array( $title->getNamespace(), (array)$wgNonincludableNamespaces ) ) {
			return array();
		}
		$saved = Parser::statelessFetchTemplate( $title );
		$options = clone $parser->getOptions();
		$options->setIsSectionPreview( false );
		$earlier = array();
		foreach ( HexboardPage::tagsIn( $this->textBefore( (string)$saved['text'] ), $title, $options ) as $tag ) {
			// Where the section's place is not known, a tag with one of its ids shows that it has been reached.
			if ( $tag->attribute( 'id' ) !== null && in_array( $tag->attribute( 'id' ), $ids, true ) ) {
				break;
			}
			$earlier[] = $tag;
		}
		return $earlier;
	}

	/**
	 * @param string $page The saved wikitext.
	 * @return string What stands before the section. For a section that cannot be found, that is the whole page.
	 */
	private function textBefore( $page ) {
		// The edit form gives the section's number, but a live preview does not.
		$number = RequestContext::getMain()->getRequest()->getVal( 'wpSection', '' );
		if ( $number === '0' || ( $number === '' && $this->heading === null ) ) {
			return '';
		}
		$start = $number === '' ? $this->heading : '';
		if ( ctype_digit( $number ) ) {
			$start = HexboardVersions::newParser()->getSection( $page, $number );
		}
		$offset = $start === '' ? false : strpos( "\n$page", "\n$start" );
		return $offset === false ? $page : (string)substr( $page, 0, $offset );
	}
}
