declare module 'virtual:used-sprites' {
  const addresses: Record<string, string>;
  export default addresses;
}
