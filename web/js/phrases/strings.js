// The Phrases view's own words. The Thai was translated by a model, and is not yet read by a Thai speaker.
import { language } from "../language.js";

/** @typedef {(one: string, other: string) => string} Pair */

const english = {
  stageHelp: "Clips and their links. Arrow keys step through them, Enter opens one, and plus and minus resize.",
  order: "Order",
  orders: { number: "By number", tree: "By the tree" },
  kinds: { handover: "Opens where another closed", shared: "Shared phrase", repeat: "Repeat" },
  /** @type {Record<import("./score.js").Kind, Pair>} */
  links: {
    handover: (closer, opener) => `${opener} opens where ${closer} closed`,
    shared: (one, other) => `A phrase shared by ${one} and ${other}`,
    repeat: (one) => `A phrase that ${one} repeats`,
  },
  mirrored: "mirrored",
  leftOut: (/** @type {number} */ count) => `Weaker phrases not drawn: ${count}`,
  noLinks: "No phrase of two seconds or more recurs in these clips.",
  /** @type {(name: string, partners: number, shown: number) => string} */
  around: (name, partners, shown) =>
    partners
      ? `${name} is linked to ${partners === 1 ? "one other" : `${partners} others`}${shown < partners ? `; these are the strongest ${shown}` : ""}.`
      : `${name} shares no phrase with another clip. These move most like it.`,
  chooseAnother: "Choose or search for a clip to put it in the middle.",
  caveat:
    "Each ribbon is a clip, with time running to the right. The links are found from the motion alone, and show likeness, not borrowing.",
  keys: {
    handover:
      "A gold figure is a pose in which one clip closes and the next opens. Where the two are not neighbours, a gold thread joins them.",
    shared:
      "Blue strands join two clips that share two seconds or more of movement. They are dashed if it is mirrored, and grey if one clip is a copy.",
    repeat: "Pink arches are a phrase that a clip repeats.",
  },
  scaleKey:
    "Longer clips have longer ribbons, but short ones are given room for a name, and lines are stretched to fit.",
  pointKey: "Point at a link to see both dancers, and choose it to compare them.",
};

/** @type {typeof english} */
const thai = {
  stageHelp: "คลิปและเส้นเชื่อม ใช้ปุ่มลูกศรเพื่อเลื่อนทีละรายการ Enter เพื่อเปิด บวกและลบเพื่อปรับขนาด",
  order: "การเรียง",
  orders: { number: "ตามหมายเลข", tree: "ตามผัง" },
  kinds: { handover: "เริ่มจากท่าจบของอีกท่า", shared: "วลีร่วม", repeat: "วลีซ้ำ" },
  links: {
    handover: (closer, opener) => `${opener} เริ่มจากท่าจบของ ${closer}`,
    shared: (one, other) => `วลีที่ ${one} และ ${other} มีร่วมกัน`,
    repeat: (one) => `วลีที่ซ้ำใน ${one}`,
  },
  mirrored: "กลับด้าน",
  leftOut: (count) => `ไม่แสดงวลีที่ชัดน้อยกว่า ${count} วลี`,
  noLinks: "ไม่พบวลียาวตั้งแต่สองวินาทีที่ซ้ำกันในคลิปเหล่านี้",
  around: (name, partners, shown) =>
    partners
      ? `${name} เชื่อมกับอีก ${partners} ท่า${shown < partners ? ` แสดง ${shown} ท่าที่ชัดที่สุด` : ""}`
      : `${name} ไม่มีวลีร่วมกับคลิปอื่น ท่าเหล่านี้เคลื่อนไหวคล้ายที่สุด`,
  chooseAnother: "เลือกหรือค้นหาคลิปเพื่อวางไว้ตรงกลาง",
  caveat: "แต่ละแถบคือหนึ่งคลิป เวลาเดินจากซ้ายไปขวา เส้นเชื่อมหาจากการเคลื่อนไหวเท่านั้น จึงแสดงความคล้าย ไม่ใช่การหยิบยืม",
  keys: {
    handover: "ผู้รำสีทองคือท่าที่คลิปหนึ่งจบและคลิปถัดไปเริ่ม หากสองคลิปไม่อยู่ติดกัน จะมีเส้นสีทองโยงถึงกัน",
    shared: "เส้นสีฟ้าเชื่อมสองคลิปที่เคลื่อนไหวเหมือนกันตั้งแต่สองวินาทีขึ้นไป เส้นประหมายถึงกลับด้าน และสีเทาหมายถึงคลิปที่เป็นสำเนา",
    repeat: "ซุ้มโค้งสีชมพูคือวลีที่ซ้ำภายในคลิปเดียวกัน",
  },
  scaleKey: "คลิปที่ยาวกว่ามีแถบยาวกว่า แต่คลิปสั้นจะได้ที่พอสำหรับชื่อ และแต่ละบรรทัดยืดให้เต็มความกว้าง",
  pointKey: "ชี้ที่เส้นเชื่อมเพื่อดูผู้รำทั้งสอง และเลือกเพื่อเปรียบเทียบ",
};

export const strings = language === "th" ? thai : english;
