// An adaptive binary range coder, as in LZMA, and small signed numbers on top of it. Encoder and decoder have one
// interface, so that a model is written once for both.

/** A probability that the next bit is 0, out of 2¹⁶. It moves by 2⁻ᴿᴬᵀᴱ towards each bit that it codes. */
const EVEN = 1 << 15;
const RATE = 6;
/** A byte is shifted in or out when the range falls below 2²³. It never reaches 2³¹, so it stays a small integer. */
const TOP = 1 << 23;
/** Probabilities for each context: zero, sign, eight for the length in bits, and eight for the bits below the first. */
const SLOTS = 18;

export abstract class RangeCoder {
  protected range = 0x7fffffff;
  private readonly odds: Uint16Array;

  constructor(contexts: number) {
    this.odds = new Uint16Array(SLOTS * contexts).fill(EVEN);
  }

  /** Codes a number from -128 to 127 in Elias gamma form, and returns it. A decoder ignores `value`. */
  number(context: number, value: number): number {
    const at = SLOTS * context;
    if (!this.bit(at, value !== 0)) return 0;
    const isNegative = this.bit(at + 1, value < 0);
    const size = Math.abs(value);
    let length = 0;
    while (length < 7 && this.bit(at + 2 + length, size >> (length + 1) !== 0)) length++;
    let coded = 1;
    for (let i = length - 1; i >= 0; i--) coded = 2 * coded + +this.bit(at + 10 + i, ((size >> i) & 1) === 1);
    return isNegative ? -coded : coded;
  }

  /** Narrows the range to the part below `split` for a 0, or to the rest for a 1. */
  protected abstract narrow(split: number, bit: boolean): boolean;

  private bit(slot: number, bit: boolean): boolean {
    const odds = this.odds[slot];
    const coded = this.narrow((this.range >> 15) * (odds >> 1), bit);
    this.odds[slot] = coded ? odds - (odds >> RATE) : odds + ((0xffff - odds) >> RATE);
    return coded;
  }
}

export class RangeEncoder extends RangeCoder {
  private readonly bytes: number[] = [];
  private low = 0;

  finish(): Uint8Array<ArrayBuffer> {
    for (let i = 0; i < 4; i++) this.shift();
    return Uint8Array.from(this.bytes);
  }

  protected narrow(split: number, bit: boolean): boolean {
    if (bit) this.low += split;
    for (this.range = bit ? this.range - split : split; this.range < TOP; this.range <<= 8) this.shift();
    return bit;
  }

  private shift(): void {
    const { bytes } = this;
    const top = Math.floor(this.low / TOP);
    this.low = (this.low % TOP) * 256;
    // A carry runs back through the bytes already written.
    for (let at = bytes.push(top) - 1; bytes[at] > 255; at--) {
      bytes[at] -= 256;
      bytes[at - 1]++;
    }
  }
}

export class RangeDecoder extends RangeCoder {
  /** The coded point, from the low end of the range. It is a bit behind the bytes, which hold 32 bits to its 31. */
  private code: number;
  private next = 4;

  constructor(
    contexts: number,
    private readonly bytes: Uint8Array,
  ) {
    super(contexts);
    this.code = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) >>> 1;
  }

  protected narrow(split: number): boolean {
    const bit = this.code >= split;
    if (bit) this.code -= split;
    for (this.range = bit ? this.range - split : split; this.range < TOP; this.range <<= 8) {
      this.code = (this.code << 8) | ((this.bytes[this.next - 1] & 1) << 7) | (this.bytes[this.next++] >> 1);
    }
    return bit;
  }
}
