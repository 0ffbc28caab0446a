<?php
/**
 * A figure drawn by the local hexboard program, with its warnings under it.
 */
class HexboardProgram {
	public static function figure( $program, $timeLimit, HexboardDiagram $diagram, ParserOutput $output ) {
		$tags = $diagram->chain();
		$command = array( $program, 'figure', '--images=inline', '--index=' . count( $tags ) );
		try {
			$parts = json_decode( self::run( $command, $timeLimit, implode( "\n", $tags ) ), true );
			if ( !isset( $parts['html'] ) ) {
				throw new RuntimeException( 'the program gave no picture; check $wgHexboardProgram' );
			}
		} catch ( RuntimeException $failure ) {
			return HexboardHtml::note( 'error', 'hexboard: ' . $failure->getMessage() . ' ' . $diagram->tag() );
		}
		if ( isset( $parts['script'] ) ) {
			$output->addHeadItem( $parts['script'], 'hexboard-steps' );
		}
		$html = $parts['html'];
		foreach ( isset( $parts['error'] ) ? array() : $parts['problems'] as $problem ) {
			$html .= HexboardHtml::warning( "{$problem['message']} ({$problem['hint']})" );
		}
		return $html;
	}

	private static function run( array $command, $timeLimit, $input ) {
		// Before 7.4, PHP can start a program only through a shell.
		if ( PHP_VERSION_ID < 70400 ) {
			throw new RuntimeException( 'the local program needs PHP 7.4; set $wgHexboardService instead' );
		}
		foreach ( array( 'proc_open', 'proc_close', 'proc_terminate', 'stream_select' ) as $function ) {
			if ( !function_exists( $function ) ) {
				throw new RuntimeException( "PHP has $function disabled; allow it, or set \$wgHexboardService instead" );
			}
		}
		$process = @proc_open( $command, array( array( 'pipe', 'r' ), array( 'pipe', 'w' ) ), $pipes );
		if ( !$process ) {
			throw new RuntimeException( 'cannot start the program; check $wgHexboardProgram' );
		}
		stream_set_blocking( $pipes[0], false );
		stream_set_blocking( $pipes[1], false );
		$deadline = microtime( true ) + $timeLimit;
		$output = '';
		while ( !feof( $pipes[1] ) ) {
			if ( microtime( true ) > $deadline ) {
				proc_terminate( $process, 9 );
				proc_close( $process );
				throw new RuntimeException( "drawing took over $timeLimit seconds" );
			}
			$readable = array( $pipes[1] );
			$writable = is_resource( $pipes[0] ) ? array( $pipes[0] ) : array();
			$none = null;
			stream_select( $readable, $writable, $none, 0, 100000 );
			if ( $writable ) {
				$written = @fwrite( $pipes[0], $input );
				$input = $written === false ? '' : (string)substr( $input, $written );
				if ( $input === '' ) {
					fclose( $pipes[0] );
				}
			}
			$output .= stream_get_contents( $pipes[1] );
		}
		proc_close( $process );
		return $output;
	}
}
