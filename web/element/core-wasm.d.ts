/** The build puts the compiled core inside the script, so that one file works from anywhere, file:// included. */
declare module 'core-wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
