import { escapeHtml } from "../table/escape.ts";

/** The parts of a DOM node that `serialize` reads. */
export interface XmlNode {
  localName?: string;
  textContent: string | null;
  attributes?: ArrayLike<{ name: string; value: string }>;
  childNodes: ArrayLike<XmlNode>;
}

/** Escapes text for XML, and replaces the characters that XML forbids. */
export function escapeXml(text: string): string {
  return escapeHtml(text).replace(/[\ufffe\uffff\p{Cs}]/gu, "\ufffd");
}

/** Writes an XML element. Attributes are escaped and their numbers rounded. `content` is not escaped. */
export function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  content = "",
): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    const text = key.startsWith("aria-") ? String(value) : shorten(String(value));
    return ` ${key}="${escapeXml(text)}"`;
  });
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

const shorten = (text: string) =>
  text.replace(/\d+\.\d{3,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2))));

/** A node as XML. `outerHTML` would write HTML, and differently in each DOM. */
export function serialize(node: XmlNode): string {
  if (!node.attributes) return escapeXml(node.textContent ?? "");
  // Plot's style sheet would affect every plot on a page, so `toSvg` sets attributes instead.
  if (node.localName === "style") return "";
  const attributes = Array.from(node.attributes, ({ name, value }) => [name, value]);
  return element(
    node.localName!,
    Object.fromEntries(attributes.sort()),
    Array.from(node.childNodes, serialize).join(""),
  );
}
