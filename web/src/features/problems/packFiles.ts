// Turns what the user drops or chooses into the files of a pack.
import type { Schemas } from '@/kit';

/** A file with its path, which starts with the name of the folder that was chosen, if one was. */
export interface ChosenFile {
  path: string;
  file: File;
}

const mostFiles = 50_000;
const mostMegabytes = 64;

export const fromInput = (files: FileList | null): ChosenFile[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Lists the files in a drop, with those in its folders. It must be called while the event is being handled. */
export async function fromDrop({ items }: DataTransfer): Promise<ChosenFile[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: ChosenFile[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, entry.name, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

async function addFolder(folder: FileSystemDirectoryEntry, path: string, found: ChosenFile[]): Promise<void> {
  const reader = folder.createReader();
  // A browser hands out a folder's entries in batches, and then an empty one.
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !name.startsWith('.'))) {
      const inner = `${path}/${entry.name}`;
      if (entry.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, inner, found);
      else found.push({ path: inner, file: await fileOf(entry as FileSystemFileEntry) });
    }
    checkCount(found);
  }
}

const fileOf = (entry: FileSystemFileEntry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject));

function checkCount(files: ChosenFile[]): void {
  if (files.length > mostFiles) throw new Error(`The pack has more than the limit of ${mostFiles} files.`);
}

/** Inside a folder only scripts and archives are read. A file chosen by itself may be an archive under any name. */
const isRead = ({ path }: ChosenFile) => !path.includes('/') || /\.(cs|zip)$/i.test(path);

/** The files as the server takes them. Of those that it would not read, only the names are sent. */
export async function encodeFiles(files: ChosenFile[]): Promise<Schemas['PackFile'][]> {
  checkCount(files);
  const size = files.filter(isRead).reduce((sum, { file }) => sum + file.size, 0);
  if (size > mostMegabytes << 20) {
    throw new Error(
      `The pack's scripts and archives are larger than the limit of ${mostMegabytes} MB. ` +
        'Unpack it and drop the folder, or run asw check --with.',
    );
  }
  const encoded: Schemas['PackFile'][] = [];
  for (const each of files) encoded.push({ path: each.path, data: isRead(each) ? await base64Of(each) : undefined });
  return encoded;
}

function base64Of({ path, file }: ChosenFile): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(`${path} cannot be read: ${reader.error?.message}`));
    reader.readAsDataURL(file);
  });
}
