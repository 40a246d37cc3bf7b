/* Preloaded, this makes any file answer as a 400x240 framebuffer would: BGR565, with rows of 832 bytes. */
#include <linux/fb.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int file, unsigned long request, void *argument) {
    if (request == FBIOGET_VSCREENINFO)
        *(struct fb_var_screeninfo *)argument = (struct fb_var_screeninfo){
            .xres = 400, .yres = 240, .bits_per_pixel = 16, .red = {0, 5, 0}, .green = {5, 6, 0}, .blue = {11, 5, 0}};
    else if (request == FBIOGET_FSCREENINFO)
        *(struct fb_fix_screeninfo *)argument = (struct fb_fix_screeninfo){.line_length = 832};
    else
        return (int)syscall(SYS_ioctl, file, request, argument);
    return 0;
}
