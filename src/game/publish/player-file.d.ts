declare module 'virtual:player' {
  /** Of the file that holds the Player, as JSON. */
  const address: URL;
  export default address;
}
