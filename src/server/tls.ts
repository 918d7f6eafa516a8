import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';

export interface Credentials {
  cert: Buffer;
  key: Buffer;
  /** The names and IP addresses that the certificate is for. */
  names: string[];
}

function readPem(flag: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}, given as ${flag} (${code}). Check its path and permissions.`);
  }
}

function readCertificate(path: string, pem: Buffer): X509Certificate {
  try {
    return new X509Certificate(pem);
  } catch {
    throw new Error(`${path} is not a certificate. --cert takes the file with BEGIN CERTIFICATE in it.`);
  }
}

export function readCredentials(certPath: string, keyPath: string): Credentials {
  const credentials = { cert: readPem('--cert', certPath), key: readPem('--key', keyPath) };
  const { validTo, subjectAltName = '' } = readCertificate(certPath, credentials.cert);
  if (Date.parse(validTo) < Date.now()) throw new Error(`${certPath} expired on ${validTo}. Make a new one.`);
  try {
    createSecureContext(credentials);
  } catch {
    throw new Error(`${keyPath} is not the key of ${certPath}. --key takes its PEM key, with no passphrase.`);
  }
  const names = [...subjectAltName.matchAll(/(?:DNS|IP Address):([^,]+)/g)].flatMap(([, name]) => name ?? []);
  return { ...credentials, names };
}
