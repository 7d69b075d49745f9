import {execFileSync} from 'node:child_process';
import {fileURLToPath, pathToFileURL} from 'node:url';

export const inProject = path => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const inBuild = name => inProject(`build/play/${name}`);
export const pageUrl = pathToFileURL(inBuild('playground.html')).href;
export const findProgram = name => execFileSync('which', [name], {encoding: 'utf8'}).trim();
