import { spawn } from 'node:child_process';
import { findProgram } from '../command/resolve.js';
import type { CaptureHost } from '../options.js';

export type ShowNotification = (title: string, body: string) => void;

interface Desktop {
  program: string;
  platform: NodeJS.Platform;
  /** Log text goes in as arguments or variables, never as part of a script. */
  call(title: string, body: string): { args: string[]; env?: Record<string, string> };
}

const BALLOON = [
  'Add-Type -AssemblyName System.Windows.Forms',
  '$icon = New-Object System.Windows.Forms.NotifyIcon',
  '$icon.Icon = [System.Drawing.SystemIcons]::Error',
  '$icon.Visible = $true',
  "$icon.ShowBalloonTip(8000, $env:CONSOLE_NOTIFY_TITLE, $env:CONSOLE_NOTIFY_BODY, 'Error')",
  'Start-Sleep 8',
  '$icon.Dispose()',
].join('; ');

const APPLE_SCRIPT = [
  'on run argv',
  'display notification (item 2 of argv) with title (item 1 of argv)',
  'end run',
];

const DESKTOPS: Desktop[] = [
  {
    program: 'notify-send',
    platform: 'linux',
    call: (title, body) => ({ args: ['--app-name=console-logger', '--', title, escapeMarkup(body)] }),
  },
  {
    program: 'osascript',
    platform: 'darwin',
    call: (title, body) => ({ args: [...APPLE_SCRIPT.flatMap((line) => ['-e', line]), '--', title, body] }),
  },
  {
    program: 'powershell.exe',
    platform: 'win32',
    call: (title, body) => ({
      args: ['-NoProfile', '-NonInteractive', '-Command', BALLOON],
      // WSL hands a Windows program only the variables that WSLENV lists.
      env: {
        CONSOLE_NOTIFY_TITLE: title,
        CONSOLE_NOTIFY_BODY: body,
        WSLENV: 'CONSOLE_NOTIFY_TITLE:CONSOLE_NOTIFY_BODY',
      },
    }),
  },
];

/** Finds a program that shows notifications, this platform's own first. */
export function findDesktop(place: Pick<CaptureHost, 'cwd' | 'env'>): ShowNotification | null {
  const own = DESKTOPS.filter(({ platform }) => platform === process.platform);
  for (const desktop of [...own, ...DESKTOPS]) {
    const found = findProgram(desktop.program, place);
    if (!found?.executable) continue;
    return (title, body) => {
      const { args, env } = desktop.call(title, body);
      // Detached, so that the last one outlives us.
      spawn(found.path, args, {
        env: { ...place.env, ...env },
        stdio: 'ignore',
        detached: true,
        windowsHide: true,
      })
        .on('error', () => {})
        .unref();
    };
  }
  return null;
}

/** notify-send expands backslash escapes in the body, and the desktop then reads it as markup. */
function escapeMarkup(text: string): string {
  return text
    .replaceAll('\\', '\\\\')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
