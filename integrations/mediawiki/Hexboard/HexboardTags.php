<?php
/**
 * What gives the HTML for each of a page's tags, wherever they are drawn.
 */
abstract class HexboardTags {
	/** A failure that is not the page's fault is tried again after this long. */
	const SECONDS_TO_KEEP_A_FAILURE = 30;

	/** @var Parser */
	protected $parser;

	/** @var HexboardTag[] */
	protected $tags;

	/** @var HexboardNotes */
	protected $notes;

	/** @var HexboardEditor */
	protected $editor;

	/** @var int A template can repeat a tag, so the bytes are counted as they are handed out. */
	protected $bytesLeft = HexboardCore::MOST_BYTES;

	/**
	 * @param Parser $parser
	 * @param HexboardTag[] $tags
	 */
	public function __construct( $parser, array $tags ) {
		$this->parser = $parser;
		$this->tags = $tags;
		$this->notes = new HexboardNotes( $parser );
		$this->editor = new HexboardEditor( $tags, $this->notes->text( 'hexboard-open-in-editor' ) );
		$parser->getOutput()->addModuleStyles( array( 'ext.hexboard.styles' ) );
	}

	/**
	 * @param int $index
	 * @return string
	 */
	abstract public function html( $index );
}
