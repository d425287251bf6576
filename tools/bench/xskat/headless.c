/* A stand-in for the Xlib calls that XSkat makes, loaded with LD_PRELOAD.
   Drawing goes out as text lines and clicks come in as text lines; program.py is at the other end. */
#define XLIB_ILLEGAL_ACCESS
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOT = 1, CARD_IMAGES = 33, MAX_UNEXPOSED = 128 };

static FILE *clicks, *drawing;
static Display display;
static Screen screen;
static XID last_id = 100;
static Window table, unexposed[MAX_UNEXPOSED];
static Pixmap card_images[CARD_IMAGES]; /* the back, then cards 0..31 */
static int image_count, unexposed_count, exposed_count, just_clicked;

Display *XOpenDisplay(const char *name) {
  clicks = fdopen(atoi(getenv("HEADLESS_CLICKS")), "r");
  drawing = fdopen(atoi(getenv("HEADLESS_DRAWING")), "w");
  screen = (Screen){.root = ROOT, .root_depth = 1, .white_pixel = 1};
  display.screens = &screen;
  display.nscreens = 1;
  return &display;
}

char *XGetDefault(Display *d, const char *program, const char *key) {
  static char *settings[] = {"shortcut", "0", "language", "english", "large", "false",
                             "tdelay",   "0", "keyboard", "0",       NULL};
  for (char **pair = settings; *pair; pair += 2)
    if (!strcmp(*pair, key)) return pair[1];
  return NULL;
}

XFontStruct *XLoadQueryFont(Display *d, const char *name) {
  static XFontStruct font = {
      .ascent = 12, .descent = 3, .max_bounds = {.width = 9, .ascent = 12, .descent = 3}};
  return &font;
}

int XTextWidth(XFontStruct *font, const char *text, int length) { return 9 * length; }

Window XCreateSimpleWindow(Display *d, Window parent, int x, int y, unsigned w, unsigned h,
                           unsigned border, unsigned long fg, unsigned long bg) {
  Window id = ++last_id;
  if (parent == ROOT) table = id;
  else if (parent == table) fprintf(drawing, "open %lu\n", id);
  else if (unexposed_count < MAX_UNEXPOSED) unexposed[unexposed_count++] = id;
  return id;
}

int XDestroyWindow(Display *d, Window window) { return fprintf(drawing, "close %lu\n", window); }

Pixmap XCreatePixmap(Display *d, Drawable parent, unsigned w, unsigned h, unsigned depth) {
  Pixmap id = ++last_id;
  if (w == 64 && h == 94 && image_count < CARD_IMAGES) card_images[image_count++] = id;
  return id;
}

int XCopyArea(Display *d, Drawable from, Drawable to, GC gc, int from_x, int from_y, unsigned w,
              unsigned h, int x, int y) {
  for (int i = 1; to == table && i < image_count; i++)
    if (card_images[i] == from) fprintf(drawing, "card %d %d %d\n", i - 1, x, y);
  return 1;
}

int XDrawImageString(Display *d, Drawable to, GC gc, int x, int y, const char *text, int length) {
  if (to == table && (int)strspn(text, " ") < length)
    fprintf(drawing, "text %d %d %.*s\n", x, y, length, text);
  return 1;
}

int XDrawString(Display *d, Drawable to, GC gc, int x, int y, const char *text, int length) {
  if (image_count == CARD_IMAGES && to > card_images[CARD_IMAGES - 1])
    fprintf(drawing, "label %lu %.*s\n", to, length, text);
  return 1;
}

Bool XCheckMaskEvent(Display *d, long mask, XEvent *event) {
  memset(event, 0, sizeof *event);
  if (exposed_count < unexposed_count) { /* a button draws its label only when exposed */
    event->type = Expose;
    event->xexpose.window = unexposed[exposed_count++];
    return True;
  }
  exposed_count = unexposed_count = 0;
  if (just_clicked) return just_clicked = False; /* XSkat acts once its queue is empty */

  char line[99];
  XButtonEvent *click = &event->xbutton;
  fprintf(drawing, "wait \n");
  fflush(NULL);
  if (!fgets(line, sizeof line, clicks)) exit(0);
  if (sscanf(line, "%lu %d %d", &click->window, &click->x, &click->y) != 3) return False;
  click->type = ButtonPress;
  click->button = 1;
  if (!click->window) click->window = table;
  return just_clicked = True;
}
