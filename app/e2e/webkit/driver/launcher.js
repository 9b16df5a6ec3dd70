// The browser that WebKitWebDriver starts, through gjs. WebKit's own MiniBrowser forgets everything when it closes.
imports.gi.versions.Gtk = '3.0'
imports.gi.versions.WebKit2 = '4.1'
const { Gtk, WebKit2 } = imports.gi
const { profile, downloads, width, height } = JSON.parse(ARGV[0])

Gtk.init(null)

const storage = new WebKit2.WebsiteDataManager({
  baseDataDirectory: `${profile}/data`,
  baseCacheDirectory: `${profile}/cache`,
})
storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, null)

const context = new WebKit2.WebContext({ websiteDataManager: storage })
context.set_preferred_languages(['en-GB'])
context.set_automation_allowed(true)

function openWindow() {
  const view = new WebKit2.WebView({ webContext: context, isControlledByAutomation: true })
  view.get_settings().set_enable_write_console_messages_to_stdout(true)
  // With no graphics card, compositing only costs time.
  view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
  const frame = new Gtk.Window({ defaultWidth: width, defaultHeight: height, child: view })
  view.connect('close', () => frame.destroy())
  frame.show_all()
  view.grab_focus()
  view.load_uri('about:blank')
  return view
}

context.connect('automation-started', (_context, session) => {
  const application = new WebKit2.ApplicationInfo()
  application.set_name('bullcup-tests')
  application.set_version(WebKit2.get_major_version(), WebKit2.get_minor_version(), WebKit2.get_micro_version())
  session.set_application_info(application)
  session.connect('create-web-view', openWindow)
  session.connect('will-close', () => Gtk.main_quit())
})

context.connect('download-started', (_context, download) => {
  download.connect('decide-destination', (_download, name) => {
    download.set_allow_overwrite(true)
    download.set_destination(`${downloads}/${name}`)
    return true
  })
})

// The tests then see no animation.
Gtk.Settings.get_default().gtkEnableAnimations = false
Gtk.main()
