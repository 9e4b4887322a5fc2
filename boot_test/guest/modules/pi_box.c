// SPDX-License-Identifier: MIT
// A Pi's /proc/device-tree, and I2C bus 1 with an SSD1306 at 0x3C whose memory is /proc/oled.
#include <linux/i2c.h>
#include <linux/module.h>
#include <linux/proc_fs.h>

static u8 memory[8][128];
static u8 column, page, first_column, last_column = 127, first_page, last_page = 7;
static bool by_pages = true;

static int argument_count(u8 command)
{
	switch (command) {
	case 0x21: case 0x22:
		return 2;
	case 0x20: case 0x81: case 0x8D: case 0xA8: case 0xD3: case 0xD5: case 0xD9: case 0xDA: case 0xDB:
		return 1;
	}
	return 0;
}

static void take_commands(const u8 *bytes, int count)
{
	for (int at = 0; at < count; at += 1 + argument_count(bytes[at])) {
		if (bytes[at] < 0x10) {
			column = (column & 0x70) | bytes[at];
		} else if (bytes[at] < 0x18) {
			column = (column & 0x0F) | (bytes[at] & 7) << 4;
		} else if ((bytes[at] & 0xF8) == 0xB0) {
			page = bytes[at] & 7;
		} else if (bytes[at] == 0x20 && at + 1 < count) {
			by_pages = bytes[at + 1] == 2;
		} else if (bytes[at] == 0x21 && at + 2 < count) {
			column = first_column = bytes[at + 1] & 127;
			last_column = bytes[at + 2] & 127;
		} else if (bytes[at] == 0x22 && at + 2 < count) {
			page = first_page = bytes[at + 1] & 7;
			last_page = bytes[at + 2] & 7;
		}
	}
}

static void take_pixels(const u8 *bytes, int count)
{
	for (int at = 0; at < count; at++) {
		memory[page][column] = bytes[at];
		if (column++ >= last_column) {
			column = first_column;
			if (!by_pages)
				page = page >= last_page ? first_page : page + 1;
		}
	}
}

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		if (message->addr != 0x3C)
			return -EREMOTEIO;
		if (message->len > 1 && !(message->flags & I2C_M_RD))
			(message->buf[0] & 0x40 ? take_pixels : take_commands)(message->buf + 1, message->len - 1);
	}
	return count;
}

static u32 abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static ssize_t read_memory(struct file *file, char __user *to, size_t count, loff_t *offset)
{
	return simple_read_from_buffer(to, count, offset, memory, sizeof(memory));
}

static const struct proc_ops oled_file = { .proc_read = read_memory };
static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = abilities };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .algo = &algorithm, .name = "pi_box", .nr = 1 };

static int __init start(void)
{
	if (IS_ENABLED(CONFIG_OF))
		remove_proc_entry("device-tree", NULL);
	proc_symlink("device-tree", NULL, "/etc/device-tree");
	proc_create("oled", 0444, NULL, &oled_file);
	return i2c_add_numbered_adapter(&bus);
}

module_init(start);
MODULE_LICENSE("Dual MIT/GPL");
