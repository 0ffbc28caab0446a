<?php
/**
 * The links from a page's figures to the editor at $wgHexboardEditor.
 */
class HexboardEditor {
	/** A figure in a row that is at most this many pixels high stands among words, and has no room for a link. */
	const TALLEST_SYMBOL = 100;

	/** @var HexboardTag[] */
	private $tags;

	/** @var int[] The index of the tag that each tag extends. The editor needs to be given that one too. */
	private $bases = array();

	/** @var string */
	private $label;

	/**
	 * @param HexboardTag[] $tags
	 * @param string $label The words of a link.
	 */
	public function __construct( array $tags, $label ) {
		$this->tags = $tags;
		$this->label = $label;
		$indexes = array();
		foreach ( $tags as $index => $tag ) {
			$base = $tag->attribute( 'extends' );
			if ( $base !== null && isset( $indexes[$base] ) ) {
				$this->bases[$index] = $indexes[$base];
			}
			if ( !$tag->isReference() && $tag->attribute( 'id' ) !== null ) {
				$indexes[$tag->attribute( 'id' )] = $index;
			}
		}
	}

	/**
	 * @param int $index
	 * @param array $figure The reply's figure for that tag.
	 * @return string HTML, which is empty where the figure has no link.
	 */
	public function link( $index, array $figure ) {
		global $wgHexboardEditor;
		if ( !$wgHexboardEditor || isset( $figure['isReference'] ) || self::isSymbol( $figure ) ) {
			return '';
		}
		$chain = array();
		$steps = null;
		for ( $at = $index; $at !== null; $at = isset( $this->bases[$at] ) ? $this->bases[$at] : null ) {
			$chain[] = $this->tags[$at];
			$steps = $steps ?: $this->tags[$at]->attribute( 'steps' );
		}
		// The link would give a puzzle's answer away.
		if ( strtolower( (string)$steps ) === 'puzzle' ) {
			return '';
		}
		$markups = array();
		foreach ( array_reverse( $chain ) as $tag ) {
			$markups[] = $tag->markup();
		}
		$query = count( $markups ) > 1 ? array( 'diagram' => count( $markups ) ) : array();
		$address = wfAppendQuery( $wgHexboardEditor, $query ) . '#' . rawurlencode( implode( "\n", $markups ) );
		return '<a class="hexboard-edit" rel="nofollow" href="' . htmlspecialchars( $address ) . '">'
			. htmlspecialchars( $this->label ) . '</a>';
	}

	/**
	 * @param array $figure
	 * @return bool
	 */
	private static function isSymbol( array $figure ) {
		return isset( $figure['float'] ) && $figure['float'] === 'inline' && $figure['height'] <= self::TALLEST_SYMBOL;
	}
}
