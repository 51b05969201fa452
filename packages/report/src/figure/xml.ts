import { escapeHtml } from "../table/escape.ts";

/** The little that is read from a DOM node. */
export interface XmlNode {
  localName?: string;
  textContent: string | null;
  attributes?: ArrayLike<{ name: string; value: string }>;
  childNodes: ArrayLike<XmlNode>;
}

/** XML, unlike HTML, has characters that may not appear at all. */
export function escapeXml(text: string): string {
  return escapeHtml(text).replace(/[\ufffe\uffff\p{Cs}]/gu, "\ufffd");
}

/** An element. `content` is markup; attributes are escaped, and their numbers kept short. */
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
  // Plot's style sheet would reach every plot of a page. The frame sets attributes in its place.
  if (node.localName === "style") return "";
  const attributes = Array.from(node.attributes, ({ name, value }) => [name, value]);
  return element(
    node.localName!,
    Object.fromEntries(attributes.sort()),
    Array.from(node.childNodes, serialize).join(""),
  );
}
