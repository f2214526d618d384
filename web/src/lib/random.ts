import { bytesToHex } from "@noble/hashes/utils.js";

/** 128 secure random bits, in hexadecimal. */
export const randomHex = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
