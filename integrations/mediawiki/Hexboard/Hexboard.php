<?php
// The entry point for require_once, for MediaWiki before 1.25. It registers what extension.json describes.

if ( !defined( 'MEDIAWIKI' ) ) {
	exit( 1 );
}

$hexboardManifest = json_decode( file_get_contents( __DIR__ . '/extension.json' ), true );
$wgExtensionCredits['parserhook'][] = array(
	'path' => __FILE__,
	'name' => $hexboardManifest['name'],
	'version' => $hexboardManifest['version'],
	'descriptionmsg' => $hexboardManifest['descriptionmsg'],
);
foreach ( $hexboardManifest['AutoloadClasses'] as $hexboardName => $hexboardValue ) {
	$wgAutoloadClasses[$hexboardName] = __DIR__ . '/' . $hexboardValue;
}
foreach ( $hexboardManifest['ExtensionMessagesFiles'] as $hexboardName => $hexboardValue ) {
	$wgExtensionMessagesFiles[$hexboardName] = __DIR__ . '/' . $hexboardValue;
}
foreach ( $hexboardManifest['Hooks'] as $hexboardName => $hexboardValue ) {
	$wgHooks[$hexboardName][] = $hexboardValue;
}
foreach ( $hexboardManifest['ResourceModules'] as $hexboardName => $hexboardValue ) {
	$wgResourceModules[$hexboardName] = $hexboardValue + array( 'localBasePath' => __DIR__, 'remoteExtPath' => 'Hexboard' );
}
foreach ( $hexboardManifest['DefaultUserOptions'] as $hexboardName => $hexboardValue ) {
	$wgDefaultUserOptions[$hexboardName] = $hexboardValue;
}
foreach ( $hexboardManifest['TrackingCategories'] as $hexboardValue ) {
	$wgTrackingCategories[] = $hexboardValue;
}
$wgMessagesDirs['Hexboard'] = __DIR__ . '/i18n';
foreach ( $hexboardManifest['config'] as $hexboardName => $hexboardValue ) {
	$GLOBALS['wg' . $hexboardName] = $hexboardValue;
}
unset( $hexboardManifest, $hexboardName, $hexboardValue );
