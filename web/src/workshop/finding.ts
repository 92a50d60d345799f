const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[_-]/g, " ").toLowerCase();

/** A test of whether some texts have each word of a search, whatever their case and accents. */
export function finder(search: string) {
  const words = plain(search).split(/\s+/).filter(Boolean);
  return (texts: string[]) => {
    const all = words.length ? plain(texts.join(" ")) : "";
    return words.every((word) => all.includes(word));
  };
}
