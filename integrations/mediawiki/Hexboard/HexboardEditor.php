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
		// The link would give a puzzle's answer away.
		if ( $this->isPuzzle( $index ) ) {
			return '';
		}
		$markups = array();
		foreach ( array_reverse( $this->chain( $index ) ) as $tag ) {
			$markups[] = $tag->markup();
		}
		$query = count( $markups ) > 1 ? array( 'diagram' => count( $markups ) ) : array();
		$address = wfAppendQuery( $wgHexboardEditor, $query ) . '#' . rawurlencode( implode( "\n", $markups ) );
		return '<a class="hexboard-edit" rel="nofollow" href="' . htmlspecialchars( $address ) . '">'
			. htmlspecialchars( $this->label ) . '</a>';
	}

	/**
	 * @param int $index
	 * @return bool Whether that tag is a puzzle, by its own word or by that of a tag that it extends.
	 */
	public function isPuzzle( $index ) {
		$steps = null;
		foreach ( $this->chain( $index ) as $tag ) {
			$steps = $steps ?: $tag->attribute( 'steps' );
		}
		return strtolower( (string)$steps ) === 'puzzle';
	}

	/**
	 * @param int $index
	 * @return HexboardTag[] That tag, the one that it extends, and so on.
	 */
	private function chain( $index ) {
		$chain = array();
		for ( $at = $index; $at !== null; $at = isset( $this->bases[$at] ) ? $this->bases[$at] : null ) {
			$chain[] = $this->tags[$at];
		}
		return $chain;
	}

	/**
	 * @param array $figure
	 * @return bool
	 */
	private static function isSymbol( array $figure ) {
		return isset( $figure['float'] ) && $figure['float'] === 'inline' && $figure['height'] <= self::TALLEST_SYMBOL;
	}
}
