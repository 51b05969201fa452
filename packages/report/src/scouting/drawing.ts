import type { Side } from "@spotkick/scouting";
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

/** A whole SVG. `size` is that of its view box, and `description` is for screen readers. */
export function svgImage(
  className: string,
  size: [width: number, height: number],
  description: string,
  parts: readonly string[],
  attributes: object = {},
): string {
  const svg = {
    xmlns: "http://www.w3.org/2000/svg",
    class: className,
    viewBox: `0 0 ${size.join(" ")}`,
    role: "img",
    "aria-label": description,
    fill: "currentColor",
  };
  return element("svg", { ...svg, ...attributes }, parts.join(""));
}

export const CENTRED = { "text-anchor": "middle" };

export const sideLabel = (side: Side) => (side === "centre" ? "Centre" : `Taker's ${side}`);
