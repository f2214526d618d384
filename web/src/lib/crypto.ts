// Plain HTTP has no `crypto.subtle`, hence the library.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** SHA-256, in hexadecimal. */
export const hash = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** 128 secure random bits, in hexadecimal. */
export const randomHex = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
