// @ts-check
// Written so that any browser can read it. Together these need iOS 16.4, Chrome 111 or Firefox 121.

if (
  !(
    HTMLScriptElement.supports &&
    HTMLScriptElement.supports("importmap") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(p))")
  )
) {
  location.replace("too-old");
}
