<?php
/**
 * What a page says of its problems. A preview shows them all, with hints. Readers see only what a picture lacks.
 * Any problem puts the page into the tracking category.
 */
class HexboardNotes {
	/** A note shows this many characters of its tag. */
	const LONGEST_MARKUP = 500;

	/** @var string[] The codes of the warnings that mean that a picture lacks some of what its author wrote. */
	public static $losses = array(
		'bad-cell', 'bad-label', 'bad-number', 'illegal-move', 'missing-glyph', 'no-cell', 'no-cells', 'no-keyword',
		'not-drawn', 'off-board', 'stray-move', 'unclosed', 'unknown-word',
	);

	/** @var string[] The message for each of hexboard's hints that is of no use on a wiki, by a pattern for that hint. */
	private static $wikiHints = array(
		'/^(.*)`extends` takes the `id`.*hexboard\.toml$/s' => 'hexboard-hint-extends',
		'/\[sources\] in hexboard\.toml/' => 'hexboard-hint-file',
		'/raises? th(?:is|e) limit/' => 'hexboard-hint-limit',
	);

	/** @var Parser */
	private $parser;

	/** @var bool */
	private $isTracked = false;

	/** @param Parser $parser */
	public function __construct( $parser ) {
		$this->parser = $parser;
	}

	/**
	 * @param array $problem
	 * @return string Its message, with its hint if it has one.
	 */
	public static function sentence( array $problem ) {
		return $problem['message'] . ( empty( $problem['hint'] ) ? '' : " ({$problem['hint']})" );
	}

	/** Puts the page into the tracking category. */
	public function track() {
		if ( !$this->isTracked ) {
			$this->parser->addTrackingCategory( 'hexboard-problem-category' );
			$this->isTracked = true;
		}
	}

	/**
	 * @param string $key
	 * @param string $detail
	 * @return string One of the wiki's messages, as plain text in the reader's language.
	 */
	public function text( $key, $detail = '' ) {
		$language = $this->parser->getOptions()->getUserLangObj();
		return str_replace( '$1', (string)$detail, wfMessage( $key )->inLanguage( $language )->plain() );
	}

	/**
	 * @param string $text
	 * @return string The HTML of a warning that only a preview shows.
	 */
	public function warning( $text ) {
		$this->track();
		$isPreview = $this->parser->getOptions()->getIsPreview();
		return $isPreview ? self::span( 'hexboard-warning', $this->text( 'hexboard-warning', $text ) ) : '';
	}

	/**
	 * @param array $problem One of a reply's problems, of a tag that was drawn all the same.
	 * @param HexboardTag $tag
	 * @return string HTML
	 */
	public function problem( array $problem, HexboardTag $tag ) {
		$html = $this->warning( $this->forWiki( $problem ) );
		$isLoss = !$tag->isReference() && in_array( $problem['code'], self::$losses, true );
		return $html === '' && $isLoss ? self::span( 'hexboard-loss', $problem['message'] ) : $html;
	}

	/**
	 * @param array $problem Why a diagram is bad.
	 * @param string $markup
	 * @return string The HTML that stands in its place.
	 */
	public function error( array $problem, $markup ) {
		$this->track();
		// A body that is only the link to a missing page is no game, so the problem itself does not quote it.
		if ( preg_match( '/>\s*\[\[:([^\]]+)\]\]\s*<\/hexboard>$/', $markup, $match ) && $problem['code'] === 'no-size' ) {
			$problem['hint'] = $this->text( 'hexboard-hint-no-page', $match[1] );
		}
		return self::box( $this->forWiki( $problem ), $markup );
	}

	/**
	 * @param HexboardFailure $failure
	 * @param string $markup
	 * @return string The HTML that stands in place of a diagram that could not be drawn.
	 */
	public function failure( HexboardFailure $failure, $markup ) {
		return self::box( $this->text( $failure->getMessage(), $failure->detail ), $markup );
	}

	/**
	 * @param array $problem
	 * @return string Its sentence, with a hint that an editor of the wiki can follow.
	 */
	private function forWiki( array $problem ) {
		foreach ( self::$wikiHints as $pattern => $key ) {
			if ( preg_match( $pattern, (string)$problem['hint'], $match ) ) {
				$suggestion = isset( $match[1] ) ? $match[1] : '';
				$problem['hint'] = $suggestion . $this->text( $key );
				break;
			}
		}
		// A page that does not exist is transcluded as a link to it.
		if ( preg_match( '/`\[\[:([^\]`]+)/', $problem['message'], $match ) ) {
			$problem['hint'] = $this->text( 'hexboard-hint-no-page', $match[1] );
		} elseif ( strpos( $problem['message'], '`{{' ) !== false ) {
			$problem['hint'] = $this->text( 'hexboard-hint-template' );
		}
		return self::sentence( $problem );
	}

	/**
	 * @param string $text
	 * @param string $markup
	 * @return string
	 */
	private static function box( $text, $markup ) {
		$shown = preg_replace( '/^(.{' . self::LONGEST_MARKUP . '}).+/su', '$1...', $markup );
		return '<span class="hexboard-error">hexboard: ' . htmlspecialchars( $text, ENT_QUOTES, 'UTF-8' ) . ' '
			. self::span( 'hexboard-markup', $shown ) . '</span>';
	}

	/**
	 * @param string $class
	 * @param string $text
	 * @return string
	 */
	private static function span( $class, $text ) {
		return "<span class=\"$class\">" . htmlspecialchars( $text, ENT_QUOTES, 'UTF-8' ) . '</span>';
	}
}
