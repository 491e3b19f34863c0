// iOS lays its keyboard over the page without changing dvh, so the page is fitted to what is left.

export function fitAboveKeyboard() {
  const { style } = document.documentElement;
  const fit = () => {
    const { height, offsetTop, scale } = visualViewport;
    const covered = scale < 1.01 && document.documentElement.clientHeight - height > 1;
    style.setProperty("--visible-height", covered ? `${height}px` : "");
    style.setProperty("--visible-top", covered ? `${offsetTop}px` : "");
  };
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
}
