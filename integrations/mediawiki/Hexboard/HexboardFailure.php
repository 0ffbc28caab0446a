<?php
/**
 * Why a page's diagrams were not drawn. Its message is the key of one of the wiki's messages.
 */
class HexboardFailure extends Exception {
	/** @var string|int|float The parameter of the message. */
	public $detail;

	/** @var bool Whether only an edit of the page can mend it. */
	public $isThePagesFault = false;

	/**
	 * @param string $key
	 * @param string|int|float $detail
	 */
	public function __construct( $key, $detail = '' ) {
		parent::__construct( $key );
		$this->detail = $detail;
	}

	/** @return HexboardFailure */
	public static function tooLarge() {
		$failure = new self( 'hexboard-too-large' );
		$failure->isThePagesFault = true;
		return $failure;
	}
}
