<?php
/**
 * The page core in the local program: `hexboard page`.
 */
class HexboardProgram extends HexboardCore {
	/** PHP-FPM gives a program no PATH, so these folders are searched too. */
	const USUAL_FOLDERS = '/usr/local/bin:/usr/bin:/bin';

	/** @var string */
	private $program;

	/** @param string $program */
	public function __construct( $program ) {
		$this->program = $program;
	}

	/** @inheritDoc */
	protected function pictureSettings() {
		return array( 'images' => 'inline' );
	}

	/** @inheritDoc */
	protected function noReply() {
		return new HexboardFailure( 'hexboard-program-silent' );
	}

	/** @inheritDoc */
	protected function send( $request, $seconds ) {
		foreach ( array( 'proc_open', 'proc_close', 'proc_terminate', 'stream_select' ) as $function ) {
			if ( !function_exists( $function ) ) {
				throw new HexboardFailure( 'hexboard-function-disabled', $function );
			}
		}
		$streams = array( array( 'pipe', 'r' ), array( 'pipe', 'w' ) );
		$process = @proc_open( $this->command(), $streams, $pipes, null, null, array( 'bypass_shell' => true ) );
		if ( !$process ) {
			throw new HexboardFailure( 'hexboard-program-missing' );
		}
		try {
			$reply = self::exchange( $pipes[0], $pipes[1], $request, $seconds );
		} catch ( HexboardFailure $failure ) {
			proc_terminate( $process, 9 );
			proc_close( $process );
			throw $failure;
		}
		// These are the shell's statuses for a program that it cannot run, or cannot find.
		if ( in_array( proc_close( $process ), array( 126, 127 ), true ) ) {
			throw new HexboardFailure( 'hexboard-program-missing' );
		}
		return $reply;
	}

	/** @return string */
	private function command() {
		$command = escapeshellarg( $this->program ) . ' page';
		// With `exec`, the process that is stopped is the program and not a shell round it.
		return wfIsWindows() ? $command : 'export PATH="${PATH:+$PATH:}' . self::USUAL_FOLDERS . "\"; exec $command";
	}

	/**
	 * @param resource $input
	 * @param resource $output
	 * @param string $request
	 * @param float $seconds
	 * @return string
	 * @throws HexboardFailure
	 */
	private static function exchange( $input, $output, $request, $seconds ) {
		stream_set_blocking( $input, false );
		stream_set_blocking( $output, false );
		$deadline = microtime( true ) + $seconds;
		$reply = '';
		while ( !feof( $output ) ) {
			if ( microtime( true ) > $deadline ) {
				throw new HexboardFailure( 'hexboard-timeout', $seconds );
			}
			$readable = array( $output );
			$writable = is_resource( $input ) ? array( $input ) : array();
			$none = null;
			stream_select( $readable, $writable, $none, 0, 100000 );
			if ( $writable ) {
				$written = @fwrite( $input, $request );
				$request = $written === false ? '' : (string)substr( $request, $written );
				if ( $request === '' ) {
					fclose( $input );
				}
			}
			$reply .= stream_get_contents( $output, 1 << 16 );
			if ( strlen( $reply ) > self::MOST_BYTES ) {
				throw HexboardFailure::tooLarge();
			}
		}
		return $reply;
	}
}
