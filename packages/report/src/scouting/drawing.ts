import { element, escapeXml } from "../figure/xml.ts";

export function label(
  text: string,
  x: number,
  y: number,
  size: number,
  style: object = {},
): string {
  return text && element("text", { x, y, "font-size": size, ...style }, escapeXml(text));
}
