<?php
/**
 * The HTML for each of a page's tags, from one call of hexboard's page core.
 */
class HexboardFigures extends HexboardTags {
	/** @var array[] The reply's figures, by the index of their tag. */
	private $figures = array();

	/** @var array[][] The reply's problems, by the index of their tag. */
	private $problems = array();

	/** @var HexboardFailure|null Why there are no figures, or no more of them. */
	private $failure = null;

	/**
	 * @param Parser $parser
	 * @param HexboardTag[] $tags
	 */
	public function __construct( $parser, array $tags ) {
		parent::__construct( $parser, $tags );
		try {
			$this->draw();
		} catch ( HexboardFailure $failure ) {
			$this->fail( $failure );
		}
	}

	/**
	 * @param int $index
	 * @return string
	 */
	public function html( $index ) {
		$html = $this->failure ? $this->undrawn( $this->tags[$index] ) : $this->drawn( $index );
		$this->bytesLeft -= strlen( $html );
		if ( $this->bytesLeft >= 0 ) {
			return $html;
		}
		if ( $this->failure ) {
			return '';
		}
		$this->fail( HexboardFailure::tooLarge() );
		return $this->notes->failure( $this->failure, '' );
	}

	private function draw() {
		$markups = array();
		foreach ( $this->tags as $tag ) {
			$markups[] = $tag->markup();
		}
		$reply = HexboardCore::ofWiki()->draw( $markups, HexboardSettings::forReader( $this->parser ) );
		$this->figures = array_filter( array_map( 'current', $reply['parts'] ) );
		foreach ( $reply['problems'] as $problem ) {
			$this->problems[(int)$problem['part']][] = $problem;
		}
		if ( isset( $reply['script'] ) ) {
			$this->parser->getOutput()->addModules( array( 'ext.hexboard.steps' ) );
		}
	}

	private function fail( HexboardFailure $failure ) {
		$this->failure = $failure;
		if ( $failure->isThePagesFault ) {
			$this->notes->track();
		} else {
			$this->parser->getOutput()->updateCacheExpiry( self::SECONDS_TO_KEEP_A_FAILURE );
		}
	}

	/**
	 * @param int $index
	 * @return string
	 */
	private function drawn( $index ) {
		$tag = $this->tags[$index];
		$figure = isset( $this->figures[$index] ) ? $this->figures[$index] : array();
		if ( isset( $figure['error'] ) ) {
			return $this->notes->error( $figure['error'], $tag->markup() );
		}
		$html = isset( $figure['html'] ) ? str_replace( '<img ', '<img loading="lazy" ', $figure['html'] ) : $tag->words();
		$link = $figure ? $this->editor->link( $index, $figure ) : '';
		if ( $link !== '' ) {
			$html = substr_replace( $html, $link, strrpos( $html, '</span>' ), 0 );
		}
		if ( $tag->hasLostTag ) {
			$html .= $this->notes->warning( $this->notes->text( 'hexboard-lost-tag' ) );
		}
		foreach ( isset( $this->problems[$index] ) ? $this->problems[$index] : array() as $problem ) {
			$html .= $this->notes->problem( $problem, $tag );
		}
		return $html;
	}

	/** @return string */
	private function undrawn( HexboardTag $tag ) {
		return $tag->isReference() ? $tag->words() : $this->notes->failure( $this->failure, $tag->markup() );
	}
}
