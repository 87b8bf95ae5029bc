// Each page that uses this also has a button, for a browser that does not let a script do these things.
"use strict";

const link = document.getElementById("own-window");
if (link && window.top === window) {
  location.replace(link.href);
} else if (link) {
  // The LMS honours a launch only once, so the button goes away when it has been used.
  const opened = () => {
    document.getElementById("before").hidden = true;
    document.getElementById("after").hidden = false;
  };
  link.addEventListener("click", opened);
  const other = window.open(link.href, "_blank");
  if (other) {
    other.opener = null;
    opened();
  }
}

document.getElementById("onward")?.submit();

if (document.getElementById("registered")) {
  (window.opener || window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}
