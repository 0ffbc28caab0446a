<?php
$magicWords = array(
	'en' => array( 'hexfigure' => array( 0, 'hexfigure' ) ),
);
