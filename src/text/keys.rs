//! The captions of the key table.

sentences! {
    space_bar { Es => "Espacio"; En => "Space"; }
    erase_key { Es => "Retroceso"; En => "Backspace"; }
    to_choose { Es => "elegir"; En => "choose"; }
    to_play { Es => "jugar"; En => "play"; }
    to_play_now { Es => "jugar ya"; En => "play now"; }
    to_erase { Es => "borrar"; En => "erase"; }
    to_get_help { Es => "ayuda"; En => "help"; }
    to_menu { Es => "menú"; En => "menu"; }
    to_quit { Es => "salir"; En => "quit"; }
    to_go_back { Es => "volver"; En => "back"; }
    to_suspend { Es => "suspender"; En => "suspend"; }
    to_rematch { Es => "revancha"; En => "rematch"; }
    to_play_again { Es => "otra partida"; En => "play again"; }
    to_pick_slot { Es => "hueco"; En => "slot"; }
    to_pick_color { Es => "color"; En => "colour"; }
    to_hide { Es => "esconder"; En => "hide"; }
    to_pause { Es => "pausa"; En => "pause"; }
    to_resume { Es => "seguir"; En => "go on"; }
    to_step { Es => "un paso"; En => "step"; }
    to_step_back { Es => "un paso atrás"; En => "step back"; }
    to_set_speed { Es => "velocidad"; En => "speed"; }
    to_skip { Es => "final"; En => "end"; }
    to_scroll { Es => "desplazar"; En => "scroll"; }
}
