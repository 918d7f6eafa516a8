declare module 'cut-mesh:*' {
  const address: string;
  export default address;
}
