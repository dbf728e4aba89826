// What the extension finds inside GNOME Shell, for the type check.
/// <reference types="@girs/gjs" />
/// <reference types="@girs/gjs/dom" />
/// <reference types="@girs/gnome-shell/ambient" />
/// <reference types="@girs/gnome-shell/extensions/global" />

declare module "resource:///org/gnome/shell/misc/keyboardManager.js" {
  export function getKeyboardManager(): {
    currentLayout: { groupIndex: number } | null;
    _currentKeymap: { layouts: string; variants: string; options: string; model?: string };
  };
}
