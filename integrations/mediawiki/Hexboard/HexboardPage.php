<?php
/**
 * The tags of the page that a parser is working on. Each leaves a placeholder, and all are drawn together at the end.
 * That also keeps the pictures out of the 5 MB that MediaWiki allows a page's tags.
 */
class HexboardPage {
	/** @var HexboardPage[] Each parser's page, by the parser's hash. */
	private static $pages = array();

	/** @var HexboardTag[] */
	private $tags = array();

	/** @var string What a placeholder starts with. It has a random part, so that no wikitext can forge one. */
	private $opening;

	/** @var HexboardSection|null The section, if this is the preview of one. */
	private $section = null;

	/** @var bool Whether the page is only parsed for its tags. */
	private $isUndrawn = false;

	private function __construct() {
		$this->opening = '<span data-hexboard-tag="' . wfRandomString( 16 ) . '-';
	}

	/**
	 * @param Parser $parser
	 * @return HexboardPage
	 */
	public static function of( $parser ) {
		$key = spl_object_hash( $parser );
		if ( !isset( self::$pages[$key] ) ) {
			self::$pages[$key] = new self();
		}
		return self::$pages[$key];
	}

	/** @param Parser $parser */
	public static function forget( $parser ) {
		unset( self::$pages[spl_object_hash( $parser )] );
	}

	/**
	 * Finds the tags of some wikitext, with those from its templates, and draws none.
	 *
	 * @param string $wikitext
	 * @param Title $title
	 * @param ParserOptions $options
	 * @return HexboardTag[]
	 */
	public static function tagsIn( $wikitext, $title, $options ) {
		$parser = HexboardVersions::newParser();
		$parser->startExternalParse( $title, $options, Parser::OT_HTML );
		$page = self::of( $parser );
		$page->isUndrawn = true;
		$parser->recursiveTagParse( $wikitext );
		self::forget( $parser );
		return $page->tags;
	}

	/**
	 * Puts the figures in place of the placeholders. No figure is kept afterwards. The tags are kept until the parser's
	 * next page, since another extension may have a piece of this one finished early.
	 *
	 * @param Parser $parser
	 * @param string $html
	 * @return string
	 */
	public static function finish( $parser, $html ) {
		global $wgHexboardInBrowser;
		$key = spl_object_hash( $parser );
		if ( !isset( self::$pages[$key] ) || self::$pages[$key]->isUndrawn ) {
			return $html;
		}
		$page = self::$pages[$key];
		$output = $parser->getOutput();
		// Indicators, which came with MediaWiki 1.25, are kept apart from the page's text.
		$indicators = method_exists( $output, 'getIndicators' ) ? $output->getIndicators() : array();
		if ( strpos( $html . implode( $indicators ), $page->opening ) === false ) {
			return $html;
		}
		$earlier = $page->section ? $page->section->earlierTags( $parser, $page->tags ) : array();
		$tags = array_merge( $earlier, $page->tags );
		$figures = $wgHexboardInBrowser ? new HexboardInBrowser( $parser, $tags ) : new HexboardFigures( $parser, $tags );
		$preamble = $wgHexboardInBrowser ? $figures->preamble( count( $earlier ) ) : '';
		foreach ( $indicators as $name => $indicator ) {
			$output->setIndicator( $name, $page->place( $figures, count( $earlier ), $indicator ) );
		}
		return $preamble . $page->place( $figures, count( $earlier ), $html );
	}

	/** @param string $wikitext The section that is previewed. The parser's later calls, with parts of it, do not count. */
	public function beginSection( $wikitext ) {
		$this->section = $this->section ?: new HexboardSection( $wikitext );
	}

	/**
	 * @param HexboardTag $tag
	 * @return string Its placeholder. That of a reference holds its words, for the table of contents.
	 */
	public function add( HexboardTag $tag ) {
		$index = count( $this->tags );
		$this->tags[] = $tag;
		return "$this->opening$index\">{$tag->words()}</span>";
	}

	/**
	 * @param HexboardTags $figures
	 * @param int $first The index among $figures of this page's first tag.
	 * @param string $html
	 * @return string
	 */
	private function place( $figures, $first, $html ) {
		$placeholder = '~' . preg_quote( $this->opening, '~' ) . '(\d+)">[^<]*</span>~';
		return preg_replace_callback( $placeholder, function ( array $match ) use ( $figures, $first ) {
			return $figures->html( $first + (int)$match[1] );
		}, $html );
	}
}
