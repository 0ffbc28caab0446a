<?php
/**
 * The HTML for each of a page's tags, where the reader's browser draws them. Until then a tag shows as its text.
 */
class HexboardInBrowser extends HexboardTags {
	/**
	 * @param Parser $parser
	 * @param HexboardTag[] $tags
	 */
	public function __construct( $parser, array $tags ) {
		parent::__construct( $parser, $tags );
		$parser->getOutput()->addModules( array( 'ext.hexboard.auto' ) );
	}

	/**
	 * @param int $earlierCount How many of the tags stand before the section that is previewed.
	 * @return string What the script needs besides the page's own tags. It does not show.
	 */
	public function preamble( $earlierCount ) {
		$data = array(
			'settings' => HexboardSettings::forReader( $this->parser ),
			'isPreview' => (bool)$this->parser->getOptions()->getIsPreview(),
			'warning' => $this->notes->text( 'hexboard-warning', '$1' ),
			'losses' => HexboardNotes::$losses,
		);
		$earlier = $earlierCount ? array_map( array( $this, 'html' ), range( 0, $earlierCount - 1 ) ) : array();
		$json = htmlspecialchars( json_encode( $data ), ENT_QUOTES, 'UTF-8' );
		return "<span hidden data-mw-hexboard=\"$json\">" . implode( $earlier ) . '</span>';
	}

	/**
	 * @param int $index
	 * @return string
	 */
	public function html( $index ) {
		$tag = $this->tags[$index];
		if ( !is_file( __DIR__ . '/auto/auto.js' ) ) {
			$this->parser->getOutput()->updateCacheExpiry( self::SECONDS_TO_KEEP_A_FAILURE );
			return $this->notes->failure( new HexboardFailure( 'hexboard-not-packed' ), $tag->markup() );
		}
		if ( $this->bytesLeft < 0 ) {
			return '';
		}
		// The picture's size is not known here, so every figure among words counts as small.
		$figure = array( 'float' => $tag->attribute( 'float' ), 'height' => 0 );
		$link = $tag->isReference() ? '' : $this->editor->link( $index, $figure );
		// A puzzle's text holds its answer.
		$hidden = $this->editor->isPuzzle( $index ) ? ' hidden' : '';
		$html = "<code class=\"language-hexboard\"$hidden>" . htmlspecialchars( $tag->markup(), ENT_QUOTES, 'UTF-8' ) . "</code>$link";
		if ( $tag->hasLostTag ) {
			$html .= $this->notes->warning( $this->notes->text( 'hexboard-lost-tag' ) );
		}
		$this->bytesLeft -= strlen( $html );
		if ( $this->bytesLeft >= 0 ) {
			return $html;
		}
		$this->notes->track();
		return $this->notes->failure( HexboardFailure::tooLarge(), '' );
	}
}
